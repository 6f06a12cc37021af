import { geodesic } from "./geodesy.ts";
import type { Vertex } from "./source.ts";

export interface Tower extends Vertex {
  id: string;
  name: string;
  type: string | null;
  /** In m. */
  height: number | null;
  sourceId: string | null;
}

export interface Span {
  id: string;
  powerlineId: string;
  /** Its place along the line, from 0. */
  position: number;
  fromTowerId: string;
  toTowerId: string;
  /** Geodesic, in m. */
  length: number;
  /** At the first tower, in degrees from north. */
  azimuth: number;
}

/** What a file or a drawing decides about a powerline; its rating's settings are kept apart. */
export interface Line {
  id: string;
  name: string;
  kind: string | null;
  voltageNominal: number | null;
  ampacityNominal: number | null;
  length: number;
  /** The id and name that its file gave it, by which that file finds it again. */
  sourceId: string | null;
  sourceName: string | null;
}

/** Spans are in order along each line. */
export interface Grid {
  lines: Line[];
  towers: Tower[];
  spans: Span[];
}

/** Rows to write, new or changed, and ids to remove: applied together or not at all. */
export interface GridChange extends Grid {
  removed: { lines: string[]; towers: string[]; spans: string[] };
}

export type NewId = (prefix: "pl" | "twr" | "spn") => string;

type Ends = Pick<Span, "fromTowerId" | "toTowerId">;

/** The tower ids of each unbroken run of a line's spans. */
export function partsOf(spans: readonly Ends[]): string[][] {
  const parts: string[][] = [];
  for (const { fromTowerId, toTowerId } of spans) {
    const part = parts.at(-1);
    if (part?.at(-1) === fromTowerId) part.push(toTowerId);
    else parts.push([fromTowerId, toTowerId]);
  }
  return parts;
}

export function spanName(fromTower: string, toTower: string): string {
  return `${fromTower} – ${toTower}`;
}

/**
 * The spans of a line that runs through `parts`. Each keeps the id, and so the sensors and settings, of
 * the earlier span between the same towers or, failing that, of one that shared an end with it.
 */
export function spansThrough(
  powerlineId: string,
  parts: Tower[][],
  earlier: readonly Span[],
  newId: NewId,
): Span[] {
  const spans = parts
    .flatMap((part) => part.slice(1).map((to, index) => ({ from: part[index] ?? to, to })))
    .map(({ from, to }, position) => ({
      id: "",
      powerlineId,
      position,
      fromTowerId: from.id,
      toTowerId: to.id,
      ...geodesic(from, to),
    }));
  const free = new Set(earlier);
  const keys: ((ends: Ends) => string)[] = [
    ({ fromTowerId, toTowerId }) => [fromTowerId, toTowerId].toSorted().join(),
    ({ fromTowerId }) => fromTowerId,
    ({ toTowerId }) => toTowerId,
  ];
  for (const key of keys) {
    if (free.size === 0) break;
    const candidates = Map.groupBy(free, key);
    for (const span of spans) {
      const match = span.id === "" ? candidates.get(key(span))?.shift() : undefined;
      if (!match) continue;
      span.id = match.id;
      free.delete(match);
    }
  }
  for (const span of spans) span.id ||= newId("spn");
  return spans;
}

export function lengthOf(spans: readonly Span[]): number {
  return spans.reduce((sum, { length }) => sum + length, 0);
}

/** The rows of `after` that `before` lacks or has otherwise. */
export function changedRows<Row extends { id: string }>(before: readonly Row[], after: Iterable<Row>): Row[] {
  const earlier = byId(before);
  return [...after].filter((row) => {
    const old = new Map(Object.entries(earlier.get(row.id) ?? {}));
    return Object.entries(row).some(([key, value]) => old.get(key) !== value);
  });
}

export function byId<Row extends { id: string }>(rows: readonly Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

/**
 * The change that gives `lines` these spans, and writes `towers`. Towers left on no line go with it.
 * `grid` must hold every span that touches a tower of those lines.
 */
export function changeTo(grid: Grid, after: Grid, removedLines: string[] = []): GridChange {
  const redrawn = new Set([...after.lines.map(({ id }) => id), ...removedLines]);
  const keptSpans = new Set(after.spans.map(({ id }) => id));
  const standing = new Set<string>();
  const earlier: Span[] = [];
  for (const span of grid.spans) {
    if (redrawn.has(span.powerlineId)) earlier.push(span);
    else standing.add(span.fromTowerId).add(span.toTowerId);
  }
  for (const span of after.spans) standing.add(span.fromTowerId).add(span.toTowerId);
  const earlierTowers = new Set(earlier.flatMap((span) => [span.fromTowerId, span.toTowerId]));
  return {
    lines: changedRows(grid.lines, after.lines),
    towers: changedRows(grid.towers, after.towers).filter(({ id }) => standing.has(id)),
    spans: changedRows(earlier, after.spans),
    removed: {
      lines: removedLines,
      towers: [...earlierTowers].filter((id) => !standing.has(id)),
      spans: earlier.filter(({ id }) => !keptSpans.has(id)).map(({ id }) => id),
    },
  };
}

/** Names for towers that come without one: T1, T2 and so on, unique in the organisation. */
export function towerNamer(highestTaken: number): () => string {
  let number = highestTaken;
  return () => `T${++number}`;
}

export function highestNumber(prefix: string, named: Iterable<{ name: string | null }>): number {
  let highest = 0;
  for (const { name } of named) {
    const digits = name?.startsWith(prefix) ? name.slice(prefix.length) : "";
    if (/^\d{1,9}$/.test(digits)) highest = Math.max(highest, Number(digits));
  }
  return highest;
}
