import { mkdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const HEARTBEAT_MS = 1000;
const ABANDONED_AFTER_MS = 15_000;

/**
 * Lets one process at a time do a step, since several instances can start from one checkout at once.
 * @param {string} lock A path for the lock, which is a folder.
 * @param {() => Promise<void>} step
 * @returns {Promise<void>}
 */
export async function takeTurns(lock, step) {
  mkdirSync(dirname(lock), { recursive: true });
  while (!tryToTake(lock)) {
    const touched = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - touched > ABANDONED_AFTER_MS) rmSync(lock, { recursive: true, force: true });
    await sleep(200);
  }
  const heartbeat = setInterval(() => utimesSync(lock, new Date(), new Date()), HEARTBEAT_MS);
  try {
    await step();
  } finally {
    clearInterval(heartbeat);
    rmSync(lock, { recursive: true, force: true });
  }
}

/**
 * @param {string} lock
 * @returns {boolean}
 */
function tryToTake(lock) {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "EEXIST") return false;
    throw error;
  }
}
