import { useSyncExternalStore } from "react";

/** The one time that all the page's plots point at, and the plot that it was picked in. */
export interface Crosshair {
  time: number;
  owner: string;
}

let crosshair: Crosshair | null = null;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function moveCrosshair(next: Crosshair | null): void {
  crosshair = next;
  for (const listener of listeners) listener();
}

export function releaseCrosshair(owner: string): void {
  if (crosshair?.owner === owner) moveCrosshair(null);
}

export function useCrosshair(): Crosshair | null {
  return useSyncExternalStore(
    subscribe,
    () => crosshair,
    () => null,
  );
}
