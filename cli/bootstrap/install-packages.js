import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./run.js";
import { takeTurns } from "./take-turns.js";

/**
 * Runs `npm ci` when the lock file has changed since the last time.
 * @param {string} root
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<void>}
 */
export async function installPackages(root, env) {
  const wanted = createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .digest("hex");
  const stamp = join(root, "node_modules/.installed-lock");
  const isCurrent = () => existsSync(stamp) && readFileSync(stamp, "utf8") === wanted;
  if (isCurrent()) return;
  await takeTurns(join(root, ".wrangler/install.lock"), async () => {
    if (isCurrent()) return;
    console.log("Installing packages…");
    await run("npm", ["ci", "--include=dev", "--ignore-scripts", "--loglevel=error"], { cwd: root, env });
    writeFileSync(stamp, wanted);
  });
}
