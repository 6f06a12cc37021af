// Node runs TypeScript, except under node_modules, which is where an installed Spanwatch lies.
import { readFileSync } from "node:fs";
import { registerHooks, stripTypeScriptTypes } from "node:module";
import { fileURLToPath } from "node:url";

registerHooks({
  load(url, context, loadAsUsual) {
    if (!url.endsWith(".ts")) return loadAsUsual(url, context);
    const source = stripTypeScriptTypes(readFileSync(fileURLToPath(url), "utf8"));
    return { format: "module", source, shortCircuit: true };
  },
});
