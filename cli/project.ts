import { resolve } from "node:path";
import { ROOT } from "./bootstrap/checkout.js";
import { run } from "./bootstrap/run.js";

export { ROOT };

/** Runs one of the project's tools from its root. */
export function runTool(tool: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  return run(tool, args, { cwd: ROOT, env: { ...process.env, ...env } });
}

/** npm moves to the project's root; a relative path is meant from where it was typed. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}
