import { dirname } from "node:path";
import { run } from "./bootstrap/run.js";

export const ROOT = dirname(import.meta.dirname);

/** Runs one of the project's tools from its root. */
export function runTool(tool: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  return run(tool, args, { cwd: ROOT, env: { ...process.env, ...env } });
}
