import { notFound, Problem } from "../problem.ts";
import { type Position, roughDistance } from "./geodesy.ts";
import { SAME_TOWER_METRES } from "./limits.ts";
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
  spansThrough,
  type Tower,
  towerNamer,
} from "./model.ts";
import { PositionIndex } from "./position-index.ts";
import type { AddedTower, NewPowerline, NewTower, TowerChange } from "./schemas.ts";

/** A change made by hand, and the line or tower it is about. */
export interface Edit {
  change: GridChange;
  id: string;
  name: string;
}

interface Route {
  line: Line;
  parts: Tower[][];
}

export function addLine(grid: Grid, input: NewPowerline, newId: NewId): Edit {
  const line = {
    id: newId("pl"),
    name: input.name,
    kind: input.kind ?? null,
    voltageNominal: input.voltage_nominal ?? null,
    ampacityNominal: input.ampacity_nominal ?? null,
    length: 0,
    sourceId: null,
    sourceName: input.name,
  };
  const parts = [input.towers.map(towerMaker(grid, newId))];
  return { change: redraw(grid, [{ line, parts }], newId), id: line.id, name: line.name };
}

export function removeLine(grid: Grid, lineId: string): Edit {
  const { id, name } = required(grid.lines, lineId, "powerline");
  return { change: changeTo(grid, { lines: [], towers: [], spans: [] }, [id]), id, name };
}

export function addTower(grid: Grid, lineId: string, input: AddedTower, newId: NewId): Edit {
  const line = required(grid.lines, lineId, "powerline");
  const { parts } = routeOf(grid, line);
  const tower = towerMaker(grid, newId)(input);
  const after = input.after_tower_id;
  if (after === null) parts[0]?.unshift(tower);
  else if (after === undefined) parts.at(-1)?.push(tower);
  else {
    const part = parts.find((towers) => towers.some(({ id }) => id === after));
    if (!part) throw notFound("tower on this line");
    part.splice(part.findIndex(({ id }) => id === after) + 1, 0, tower);
  }
  return { change: redraw(grid, [{ line, parts }], newId), id: tower.id, name: tower.name };
}

export function changeTower(grid: Grid, towerId: string, input: TowerChange, newId: NewId): Edit {
  const earlier = required(grid.towers, towerId, "tower");
  const { latitude, longitude, altitude = earlier.altitude } = input.geo_location ?? earlier;
  const { name = earlier.name, type = earlier.type, height = earlier.height } = input;
  const tower = { ...earlier, name, type, height, latitude, longitude, altitude };
  const other = grid.towers.find((other) => other.id !== towerId && isSamePlace(other, tower));
  if (other) throw alreadyStands(other);
  const routes = routesOver(grid, towerId).map(({ line, parts }) => ({
    line,
    parts: parts.map((part) => part.map((each) => (each.id === towerId ? tower : each))),
  }));
  return { change: redraw(grid, routes, newId), id: towerId, name };
}

/** Its neighbours are joined, on every line that it carries. */
export function removeTower(grid: Grid, towerId: string, newId: NewId): Edit {
  const { name } = required(grid.towers, towerId, "tower");
  const routes = routesOver(grid, towerId).map(({ line, parts }) => {
    const rest = parts
      .map((part) =>
        part.filter(({ id }) => id !== towerId).filter((tower, at, all) => tower !== all[at - 1]),
      )
      .filter((part) => part.length > 1);
    if (rest.length > 0) return { line, parts: rest };
    const detail = `${line.name} would be left with one tower. Delete the line instead.`;
    throw new Problem(409, "line_needs_two_towers", detail, { line: line.name });
  });
  return { change: redraw(grid, routes, newId), id: towerId, name };
}

function required<Row extends { id: string }>(rows: Row[], id: string, what: string): Row {
  const row = rows.find((each) => each.id === id);
  if (!row) throw notFound(what);
  return row;
}

function isSamePlace(a: Position, b: Position): boolean {
  return roughDistance(a, b) < SAME_TOWER_METRES;
}

function alreadyStands({ name }: Tower): Problem {
  return new Problem(422, "tower_already_there", `The tower ${name} already stands there.`, { tower: name });
}

/** Gives the tower that stands at a place, or a new one. */
function towerMaker(grid: Grid, newId: NewId): (input: NewTower) => Tower {
  const standing = new PositionIndex(20, grid.towers);
  const nextName = towerNamer(highestNumber("T", grid.towers));
  return ({ name, type = null, height = null, geo_location: { latitude, longitude, altitude = null } }) => {
    const known = standing.nearest({ latitude, longitude }, SAME_TOWER_METRES);
    if (known) return known;
    const id = newId("twr");
    const tower = {
      id,
      name: name ?? nextName(),
      type,
      height,
      latitude,
      longitude,
      altitude,
      sourceId: null,
    };
    standing.add(tower);
    return tower;
  };
}

function routeOf(grid: Grid, line: Line, towers = byId(grid.towers)): Route {
  const parts = partsOf(grid.spans.filter(({ powerlineId }) => powerlineId === line.id));
  return { line, parts: parts.map((part) => part.flatMap((id) => towers.get(id) ?? [])) };
}

function routesOver(grid: Grid, towerId: string): Route[] {
  const touching = grid.spans.filter((span) => span.fromTowerId === towerId || span.toTowerId === towerId);
  const lineIds = new Set(touching.map(({ powerlineId }) => powerlineId));
  const towers = byId(grid.towers);
  return grid.lines.filter(({ id }) => lineIds.has(id)).map((line) => routeOf(grid, line, towers));
}

function redraw(grid: Grid, routes: Route[], newId: NewId): GridChange {
  const drawn = routes.map(({ line, parts }) => {
    const repeated = parts.flatMap((part) => part.filter((tower, at) => tower === part[at - 1]))[0];
    if (repeated) throw alreadyStands(repeated);
    const earlier = grid.spans.filter(({ powerlineId }) => powerlineId === line.id);
    const spans = spansThrough(line.id, parts, earlier, newId);
    return { line: { ...line, length: lengthOf(spans) }, spans };
  });
  return changeTo(grid, {
    lines: drawn.map(({ line }) => line),
    towers: [...new Set(routes.flatMap(({ parts }) => parts.flat()))],
    spans: drawn.flatMap(({ spans }) => spans),
  });
}
