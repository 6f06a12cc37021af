import { type Findings, kilometres } from "./findings.ts";
import { roughDistance } from "./geodesy.ts";
import { SAME_TOWER_METRES } from "./limits.ts";
import type { SourceLine, SourcePoint } from "./source.ts";
import { diagnose, findStrays, median } from "./strays.ts";

/** A gap is a jump when it is over both of these. */
const JUMP_METRES = 1500;
const JUMP_TIMES_USUAL = 5;

export interface ListedLine extends SourceLine {
  parts: SourcePoint[][];
}

/** Makes lines of a file that holds only towers: by their line column or folder, else in row order. */
export function linesFromTowerList(points: SourcePoint[], findings: Findings): ListedLine[] {
  const hasLineColumn = points.some(({ attributes }) => attributes.line !== null);
  if (hasLineColumn) {
    // A spreadsheet's merged cells name the line only on its first row.
    let line: string | undefined;
    const groups = Map.groupBy(points, ({ attributes }) => (line = attributes.line?.toLowerCase() ?? line));
    return [...groups.values()].flatMap((towers) => {
      const name = towers[0]?.attributes.line;
      return name ? namedLine(name, towers, findings) : splitAtJumps(null, towers, findings);
    });
  }
  const folders = Map.groupBy(points, ({ folder }) => folder ?? "#");
  return [...folders].flatMap(([folder, towers]) =>
    splitAtJumps(folder.startsWith("#") ? null : folder, towers, findings),
  );
}

function namedLine(name: string, listed: SourcePoint[], findings: Findings): ListedLine[] {
  const towers = withoutStrays(inOrder(listed), findings);
  for (const { tower, gap } of jumpsIn(towers)) {
    findings.note("long_span", tower.origin, { kilometres: kilometres(gap) });
  }
  return lineThrough(name, towers);
}

function splitAtJumps(name: string | null, listed: SourcePoint[], findings: Findings): ListedLine[] {
  findings.note("one_line_in_row_order", null);
  const towers = withoutStrays(inOrder(listed), findings);
  const jumps = new Set(jumpsIn(towers).map(({ tower }) => tower));
  const runs: SourcePoint[][] = [];
  for (const tower of towers) {
    if (runs.length === 0 || jumps.has(tower)) runs.push([]);
    runs.at(-1)?.push(tower);
  }

  const kept: SourcePoint[][] = [];
  const limit = jumpLimit(towers);
  runs.forEach((run, index) => {
    const [first] = run;
    if (!first) return;
    const previous = kept.at(-1)?.at(-1);
    const neighbour = previous ?? runs[index + 1]?.[0];
    if (run.length === 1 && neighbour && !(previous && roughDistance(previous, first) <= limit)) {
      const { code, params } = diagnose(first, neighbour);
      findings.skip(code, first.origin, params);
    } else if (previous && roughDistance(previous, first) <= limit) {
      // The list comes back to where it was: the jump was one mistyped row.
      for (const tower of run) kept.at(-1)?.push(tower);
    } else {
      if (previous) {
        findings.note("split_at_jump", first.origin, {
          kilometres: kilometres(roughDistance(previous, first)),
        });
      }
      kept.push(run);
    }
  });
  return kept.flatMap((run, index) =>
    lineThrough(name && kept.length > 1 ? `${name} (${index + 1})` : name, run),
  );
}

function inOrder(towers: SourcePoint[]): SourcePoint[] {
  const orders = new Set(towers.map(({ attributes }) => attributes.order));
  // Numbers that start again belong to several lines, and the rows' own order says more.
  if (orders.has(null) || orders.size < towers.length) return towers;
  return towers.toSorted((a, b) => (a.attributes.order ?? 0) - (b.attributes.order ?? 0));
}

/** Drops lone strays. A run of towers far from the others is another line, unless it looks swapped. */
function withoutStrays(towers: SourcePoint[], findings: Findings): SourcePoint[] {
  const strays = findStrays(towers);
  return towers.filter((tower, index) => {
    const stray = strays.get(tower);
    if (!stray) return true;
    const hasCompany = [towers[index - 1], towers[index + 1]].some((other) => {
      const gap = other ? roughDistance(other, tower) : Infinity;
      return gap > SAME_TOWER_METRES && gap < JUMP_METRES;
    });
    if (hasCompany && stray.code === "far") return true;
    findings.skip(stray.code, tower.origin, stray.params);
    return false;
  });
}

function gapsIn(towers: SourcePoint[]): { tower: SourcePoint; gap: number }[] {
  return towers
    .slice(1)
    .map((tower, index) => ({ tower, gap: roughDistance(towers[index] ?? tower, tower) }));
}

function jumpLimit(towers: SourcePoint[]): number {
  const gaps = gapsIn(towers).map(({ gap }) => gap);
  return Math.max(JUMP_METRES, JUMP_TIMES_USUAL * median(gaps.filter((gap) => gap > SAME_TOWER_METRES)));
}

function jumpsIn(towers: SourcePoint[]): { tower: SourcePoint; gap: number }[] {
  const limit = jumpLimit(towers);
  return gapsIn(towers).filter(({ gap }) => gap > limit);
}

function lineThrough(name: string | null, towers: SourcePoint[]): ListedLine[] {
  const [first] = towers;
  if (!first) return [];
  const most = (key: "voltage" | "ampacity", pick: (a: number, b: number) => number): number | null => {
    const values = towers.flatMap(({ attributes }) => attributes[key] ?? []);
    return values.length > 0 ? values.reduce((a, b) => pick(a, b)) : null;
  };
  const attributes = {
    ...first.attributes,
    sourceId: null,
    name,
    type: null,
    voltage: most("voltage", Math.max),
    ampacity: most("ampacity", Math.min),
  };
  return [{ origin: { ...first.origin, label: name ?? first.origin.label }, attributes, parts: [towers] }];
}
