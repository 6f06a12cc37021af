import { execFileSync } from "node:child_process";
import type { Server } from "./server.ts";

/** The resident memory, in MB, of the Workers runtime that a server has started. */
export function runtimeMemory({ pid }: Server): number {
  const family = new Set([pid]);
  const processes = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss=,comm="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  for (let known = 0; known < family.size;) {
    known = family.size;
    for (const [id, parent] of processes) if (family.has(Number(parent))) family.add(Number(id));
  }
  const runtime = processes.find(([id, , , name]) => family.has(Number(id)) && name?.endsWith("workerd"));
  return Number(runtime?.[2]) / 1024;
}
