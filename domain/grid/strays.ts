import { type Findings, kilometres, type Origin } from "./findings.ts";
import { isOnEarth, type Position, roughDistance, swapped } from "./geodesy.ts";

/** Farther than this from where it should be, in m, a position is a mistake and not a long span. */
const STRAY_METRES = 300_000;
const STRAY_TIMES_USUAL = 50;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0;
}

/** A middle that a few wrong positions cannot move. */
export function middleOf(positions: Position[]): Position {
  return {
    latitude: median(positions.map(({ latitude }) => latitude)),
    longitude: median(positions.map(({ longitude }) => longitude)),
  };
}

export interface Stray {
  code: "swapped" | "far";
  params: { latitude: number; longitude: number; kilometres: number };
}

/** Says why a position is not where `expected` is: swapped if exchanging its figures brings it near. */
export function diagnose(position: Position, expected: Position): Stray {
  const distance = roughDistance(position, expected);
  const exchanged = swapped(position);
  const looksSwapped =
    distance > STRAY_METRES && isOnEarth(exchanged) && roughDistance(exchanged, expected) < distance / 5;
  const { latitude, longitude } = position;
  return {
    code: looksSwapped ? "swapped" : "far",
    params: { latitude, longitude, kilometres: kilometres(distance) },
  };
}

/** The positions of one route or list that lie far outside it, each with the likely cause. */
export function findStrays<Item extends Position>(positions: Item[]): Map<Item, Stray> {
  const strays = new Map<Item, Stray>();
  if (positions.length < 3) return strays;
  const middle = middleOf(positions);
  const distances = positions.map((position) => roughDistance(position, middle));
  const limit = Math.max(STRAY_METRES, STRAY_TIMES_USUAL * median(distances));
  positions.forEach((position, index) => {
    if ((distances[index] ?? 0) > limit) strays.set(position, diagnose(position, middle));
  });
  return strays;
}

/** An island's line is far from the rest too, so a whole line only gets a notice. */
export function noteDistantLines(
  drafts: { origin: Origin; parts: Position[][] }[],
  home: Position | null,
  findings: Findings,
): void {
  const lines = drafts.flatMap(({ origin, parts }) => (parts[0]?.[0] ? { origin, start: parts[0][0] } : []));
  const [first] = lines;
  if (!first) return;
  const starts = lines.map(({ origin, start }) => ({ ...start, origin }));
  const strays = findStrays(starts);
  for (const [{ origin }, { code, params }] of strays) findings.note(code, origin, params);
  const middle = middleOf(starts);
  for (const { origin, start } of lines.length === 2 ? lines.slice(1) : []) {
    const { code, params } = diagnose(start, first.start);
    if (code === "swapped") findings.note(code, origin, params);
  }
  const whole = home && diagnose(middle, home);
  if (whole?.code === "swapped") findings.note("swapped", null, whole.params);
}
