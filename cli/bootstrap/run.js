import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(command, args, options = {}) {
  return new Promise((resolve, reject) => {
    // On Windows, npm and its tools are batch files.
    const shell = process.platform === "win32" && !command.endsWith(".exe");
    spawn(command, args, { stdio: "inherit", shell, ...options })
      .on("error", reject)
      .on("exit", (code) =>
        code === 0 ? resolve() : reject(new Error(`${[command, ...args].join(" ")} failed.`)),
      );
  });
}

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function findOnPath(program) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path));
}
