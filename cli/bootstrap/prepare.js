// An install from a git URL runs no script but `prepare`, so that one builds. npm also runs it after
// installing the checkout's own packages, where nothing is being packed.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./checkout.js";
import { run } from "./run.js";

const { npm_command: command = "", npm_config_local_prefix: project = ROOT } = process.env;

if (["pack", "publish"].includes(command) || realpathSync(project) !== ROOT) {
  // The build installs its tools here, even for an `npm install --global`.
  const env = { ...process.env, npm_config_global: "false" };
  await run(process.execPath, [join(ROOT, "cli/launch.js"), "build"], { env, stdio: ["ignore", 2, 2] });
}
