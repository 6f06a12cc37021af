import { FloodGate } from "#domain/flood-gate.ts";
import { Problem } from "#domain/problem.ts";
import type { Caller } from "../caller.ts";

const DEFAULT_REQUESTS_A_MINUTE = 300_000;

// In the isolate's memory: a shared count would cost as much as storing the report.
const gate = new FloodGate();

export function requirePace({ actor, credential, env, now }: Caller): void {
  const sender = actor.kind === "device" ? `${actor.deviceId}.${actor.generation}` : credential?.hash;
  const limit = Number(env.INGEST_REQUESTS_PER_MINUTE) || DEFAULT_REQUESTS_A_MINUTE;
  const wait = sender === undefined ? 0 : gate.enter(sender, limit, now);
  if (wait === 0) return;
  const detail = `A key or token can make ${limit} requests a minute; put several reports in one.`;
  throw new Problem(429, "too_many_requests", detail, { limit, retry_after: wait });
}
