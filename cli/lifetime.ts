import { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";

const STOP_WITHIN_MS = 5000;

const children = new Set<ChildProcess>();
const cleanUps: (() => Promise<void>)[] = [];
let stopping = false;

export function onStop(cleanUp: () => Promise<void>): void {
  cleanUps.push(cleanUp);
}

export async function stop(exitCode: number): Promise<void> {
  if (stopping) return;
  stopping = true;
  const exit = (): never => {
    for (const child of children) child.kill("SIGTERM");
    process.exit(exitCode);
  };
  setTimeout(exit, STOP_WITHIN_MS);
  await Promise.allSettled(cleanUps.map((cleanUp) => cleanUp()));
  exit();
}

function tellLauncher(): void {
  if (process.connected) process.send?.([...children].map((child) => child.pid));
}

/** Ties this process, and all that it starts, to the launcher: see launch.js. */
export function superviseChildren(): void {
  subscribe("child_process", (message) => {
    const child = message instanceof Object && "process" in message ? message.process : null;
    if (!(child instanceof ChildProcess)) return;
    child.once("spawn", () => {
      children.add(child);
      tellLauncher();
    });
    child.once("exit", () => {
      children.delete(child);
      tellLauncher();
    });
  });
  for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"]) process.on(event, () => void stop(0));
}
