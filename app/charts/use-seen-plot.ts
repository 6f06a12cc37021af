import { useIntersection } from "@mantine/hooks";
import { type RefCallback, useState } from "react";
import type { Plot } from "./plot.ts";

const NEAR_THE_VIEW = { rootMargin: "200px" };

function lengthOf({ range }: Plot): number {
  return range.to - range.from;
}

/**
 * The plot to draw. While `ref`'s element is out of view, a range that only moves on is not drawn again:
 * a page can have twenty plots, and a report every few seconds.
 */
export function useSeenPlot(plot: Plot): { ref: RefCallback<HTMLElement | null>; seen: Plot } {
  const { ref, entry } = useIntersection<HTMLElement>(NEAR_THE_VIEW);
  const [seen, setSeen] = useState(plot);
  const waits = entry?.isIntersecting === false && lengthOf(seen) === lengthOf(plot);
  if (!waits && seen !== plot) setSeen(plot);
  return { ref, seen: waits ? seen : plot };
}
