import { setTimeout as sleep } from "node:timers/promises";

/** By nearest rank; `share` runs from 0 to 1. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

/** In ms. */
export async function timeOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median, in ms, of as many runs as fit `forMs` (five at least), after as long a warm-up. */
export async function typicalTime(work: () => unknown, forMs = 1000): Promise<number> {
  let times: number[] = [];
  for (const least of [1, 5]) {
    times = [];
    const end = performance.now() + forMs;
    while (times.length < least || performance.now() < end) times.push(await timeOf(work));
  }
  return median(times);
}

/** Calls a second, with each of `lanes` making its next call as soon as the last is answered. */
export async function throughput(
  lanes: number,
  forMs: number,
  call: (lane: number) => Promise<unknown>,
): Promise<number> {
  const start = performance.now();
  let calls = 0;
  await Promise.all(
    Array.from({ length: lanes }, async (_, lane) => {
      for (; performance.now() < start + forMs; calls++) await call(lane);
    }),
  );
  return (calls * 1000) / (performance.now() - start);
}

export async function waitUntil(
  what: string,
  isSo: () => boolean | Promise<boolean>,
  withinMs = 90_000,
): Promise<void> {
  const end = performance.now() + withinMs;
  while (!(await isSo())) {
    if (performance.now() > end) throw new Error(`Waited ${withinMs / 1000} s for ${what}.`);
    await sleep(50);
  }
}
