#!/usr/bin/env node
// Runs on Node 20 with nothing installed: finds a newer Node, installs the packages, and hands over to main.ts.
import { spawn } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { IS_CHECKOUT, ROOT } from "./bootstrap/checkout.js";
import { findNode } from "./bootstrap/find-node.js";
import { installPackages } from "./bootstrap/install-packages.js";

/** The tools call nothing outside the machine. */
const QUIET = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: "true",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  DO_NOT_TRACK: "1",
};

/** @param {number} pid */
function endIfAlive(pid) {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if (!(error instanceof Error && "code" in error && error.code === "ESRCH")) throw error;
  }
}

/**
 * Each of the two processes cleans up after the other: main.ts stops when this one goes, and names
 * its own children, so that they can be ended from here if it is killed.
 * @param {string} node
 * @param {NodeJS.ProcessEnv} env
 */
function handOver(node, env) {
  const loader = IS_CHECKOUT ? [] : ["--import", new URL("bootstrap/strip-types.js", import.meta.url).href];
  const flags = ["--disable-warning=ExperimentalWarning", ...loader];
  const args = [...flags, join(ROOT, "cli/main.ts"), ...process.argv.slice(2)];
  const main = spawn(node, args, { env, stdio: ["inherit", "inherit", "inherit", "ipc"] });
  /** @type {number[]} */
  let children = [];
  main.on("message", (pids) => {
    if (Array.isArray(pids)) children = pids;
  });
  main.on("exit", (code) => {
    children.forEach(endIfAlive);
    process.exit(code ?? 1);
  });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
    process.on(signal, () => main.kill("SIGTERM"));
  }
  // npm cannot pass on a SIGKILL, and its shell does not always pass on a SIGTERM.
  const npm = process.env.npm_lifecycle_event ? process.ppid : null;
  if (npm) setInterval(() => process.ppid !== npm && main.kill("SIGTERM"), 500).unref();
}

try {
  const node = await findNode();
  const PATH = [dirname(node), join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter);
  const env = { ...process.env, ...QUIET, PATH };
  if (IS_CHECKOUT) await installPackages(ROOT, env);
  handOver(node, env);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
