import type { DraftLine, DraftTower } from "./draft.ts";
import { SAME_TOWER_METRES } from "./limits.ts";
import { type KnownLine, matchLines } from "./match-lines.ts";
import {
  byId,
  changeTo,
  type Grid,
  type GridChange,
  highestNumber,
  lengthOf,
  type Line,
  type NewId,
  partsOf,
  type Span,
  spansThrough,
  type Tower,
  towerNamer,
} from "./model.ts";
import { PositionIndex } from "./position-index.ts";

export interface PlannedLine {
  line: Line;
  parts: Tower[][];
  outcome: "created" | "updated" | "unchanged";
}

export interface ImportPlan {
  lines: PlannedLine[];
  /** All those of the file, changed or not. */
  towers: Tower[];
  spans: Span[];
  change: GridChange;
}

/** A nameless tower this close, in m, to one that has left the file is that tower, surveyed again. */
const MOVED_METRES = 50;

/** What importing `drafts` does to `grid`. Whatever the file has again keeps its id. */
export function planImport(drafts: DraftLine[], grid: Grid, newId: NewId): ImportPlan {
  const towersById = byId(grid.towers);
  const spansByLine = Map.groupBy(grid.spans, ({ powerlineId }) => powerlineId);
  const known = grid.lines.map((line) => ({
    line,
    towers: partsOf(spansByLine.get(line.id) ?? []).flatMap((part) =>
      part.flatMap((id) => towersById.get(id) ?? []),
    ),
  }));

  const draftTowers = new Set(drafts.flatMap(({ parts }) => parts.flat()));
  const earlierOf = standingTowers(draftTowers, grid.towers);
  const matches = matchLines(drafts, known, (tower) => earlierOf.get(tower));
  const moved = findMovedTowers(matches, known, earlierOf);

  const nextTowerName = towerNamer(
    Math.max(highestNumber("T", grid.towers), highestNumber("T", draftTowers)),
  );
  const towerOf = new Map<DraftTower, Tower>();
  for (const draft of draftTowers) {
    const earlier = earlierOf.get(draft) ?? moved.get(draft);
    // A tower that stands keeps its exact place, so that other lines' spans stay true.
    const { latitude, longitude } = earlierOf.get(draft) ?? draft;
    towerOf.set(draft, {
      id: earlier?.id ?? newId("twr"),
      name: draft.name ?? earlier?.name ?? nextTowerName(),
      type: draft.type ?? earlier?.type ?? null,
      height: draft.height ?? earlier?.height ?? null,
      latitude,
      longitude,
      altitude: draft.altitude ?? earlier?.altitude ?? null,
      sourceId:
        draft.sourceId === earlier?.id ? earlier.sourceId : (draft.sourceId ?? earlier?.sourceId ?? null),
    });
  }

  let lineNumber = highestNumber("L", grid.lines);
  const spans: Span[] = [];
  const lines = drafts.map((draft) => {
    const earlier = matches.get(draft)?.line;
    const id = earlier?.id ?? newId("pl");
    const parts = draft.parts.map((part) => part.flatMap((tower) => towerOf.get(tower) ?? []));
    const own = spansThrough(id, parts, spansByLine.get(id) ?? [], newId);
    for (const span of own) spans.push(span);
    const line = { id, length: lengthOf(own), ...describe(draft, earlier, () => `L${++lineNumber}`) };
    return { line, parts, isNew: !earlier };
  });

  const change = changeTo(grid, {
    lines: lines.map(({ line }) => line),
    towers: [...towerOf.values()],
    spans,
  });
  const changed = new Set([
    ...change.lines.map(({ id }) => id),
    ...change.spans.map(({ powerlineId }) => powerlineId),
    ...change.towers.map(({ id }) => id),
  ]);
  return {
    lines: lines.map(({ line, parts, isNew }) => {
      const differs = changed.has(line.id) || parts.some((part) => part.some(({ id }) => changed.has(id)));
      return { line, parts, outcome: isNew ? "created" : differs ? "updated" : "unchanged" };
    }),
    towers: [...towerOf.values()],
    spans,
    change,
  };
}

/** What the file leaves out stays as it is, and a name given by hand stays until the file's own changes. */
function describe(
  draft: DraftLine,
  earlier: Line | undefined,
  newName: () => string,
): Omit<Line, "id" | "length"> {
  const isOwnExport = draft.sourceId === earlier?.id;
  const fileName = draft.name === earlier?.sourceName && !isOwnExport ? null : draft.name;
  return {
    name: fileName ?? earlier?.name ?? newName(),
    kind: draft.kind ?? earlier?.kind ?? null,
    voltageNominal: draft.voltage ?? earlier?.voltageNominal ?? null,
    ampacityNominal: draft.ampacity ?? earlier?.ampacityNominal ?? null,
    sourceId: (isOwnExport ? null : draft.sourceId) ?? earlier?.sourceId ?? null,
    sourceName: (isOwnExport ? null : draft.name) ?? earlier?.sourceName ?? null,
  };
}

function standingTowers(drafts: Set<DraftTower>, towers: Tower[]): Map<DraftTower, Tower> {
  const index = new PositionIndex(20, towers);
  const standing = new Map<DraftTower, Tower>();
  const taken = new Set<Tower>();
  for (const draft of drafts) {
    const tower = index.nearest(draft, SAME_TOWER_METRES);
    if (!tower || taken.has(tower)) continue;
    standing.set(draft, tower);
    taken.add(tower);
  }
  return standing;
}

/** A tower that also carries a line outside the file is never moved by it. */
function findMovedTowers(
  matches: Map<DraftLine, KnownLine>,
  known: KnownLine[],
  standing: Map<DraftTower, Tower>,
): Map<DraftTower, Tower> {
  const matched = new Set(matches.values());
  const fixed = new Set([
    ...standing.values(),
    ...known.flatMap((entry) => (matched.has(entry) ? [] : entry.towers)),
  ]);
  const moved = new Map<DraftTower, Tower>();
  for (const [draft, { towers }] of matches) {
    const free = towers.filter((tower) => !fixed.has(tower));
    if (free.length === 0) continue;
    const labelled = new Map(
      free.flatMap((tower) => [tower.id, tower.sourceId, tower.name].map((key) => [key, tower])),
    );
    labelled.delete(null);
    const nearby = new PositionIndex(2 * MOVED_METRES, free);
    const finders = [
      (tower: DraftTower) => labelled.get(tower.name) ?? labelled.get(tower.sourceId),
      (tower: DraftTower) => nearby.nearest(tower, MOVED_METRES),
    ];
    for (const find of finders) {
      for (const tower of draft.parts.flat()) {
        const earlier = standing.has(tower) || moved.has(tower) ? undefined : find(tower);
        if (!earlier || fixed.has(earlier)) continue;
        moved.set(tower, earlier);
        fixed.add(earlier);
      }
    }
  }
  return moved;
}
