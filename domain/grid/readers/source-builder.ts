import type { Findings, Origin } from "../findings.ts";
import { isOnEarth, swapped } from "../geodesy.ts";
import { MAX_FILE_SPANS } from "../limits.ts";
import type { Source, Vertex } from "../source.ts";
import { AttributeReader, type Cells } from "./attributes.ts";
import { readDegrees } from "./quantities.ts";
import { tooManyTowers } from "./refusals.ts";

/** Longitude, latitude and perhaps altitude, as the file has them: not yet known to be numbers. */
export type Tuple = readonly unknown[];

/** The geometry of one feature. */
export interface Shapes {
  paths: Tuple[][];
  points: Tuple[];
  /** The name of any other kind that it holds. */
  other: string | null;
}

/** Beyond any way of writing degrees. */
const LEAST_PROJECTED = 1000;

/** Collects a file's features, and skips those whose coordinates cannot be right. */
export class SourceBuilder {
  readonly source: Source = { lines: [], points: [] };
  readonly attributes: AttributeReader;
  readonly #findings: Findings;
  readonly #unit: Origin["unit"];
  #spans = 0;
  #points = 0;

  constructor(findings: Findings, unit: Origin["unit"]) {
    this.#findings = findings;
    this.#unit = unit;
    this.attributes = new AttributeReader(findings);
  }

  add(number: number, cells: Cells, { paths, points, other }: Shapes, folder?: string): void {
    this.#spans += paths.reduce((sum, path) => sum + Math.max(1, path.length - 1), 0);
    this.#points += paths.length > 0 ? 0 : Math.max(1, points.length);
    if (Math.max(this.#spans, this.#points) > MAX_FILE_SPANS) throw tooManyTowers();

    const { origin, attributes } = this.attributes.read(cells, this.#unit, number);
    if (paths.length > 0) {
      const parts: Vertex[][] = [];
      for (const path of paths) {
        const part = this.#vertices(path, origin);
        if (!part) return;
        parts.push(part);
      }
      this.source.lines.push({ origin, attributes, parts });
    } else if (points.length > 0) {
      for (const vertex of this.#vertices(points, origin) ?? []) {
        const altitude = attributes.altitude ?? vertex.altitude;
        this.source.points.push({ ...vertex, altitude, origin, attributes, folder });
      }
    } else if (other) {
      this.#findings.skip("not_a_line", origin, { geometry: other.slice(0, 40) });
    } else {
      this.#findings.skip("no_geometry", origin);
    }
  }

  #vertices(tuples: Tuple[], origin: Origin): Vertex[] | null {
    const vertices: Vertex[] = [];
    for (const tuple of tuples) {
      const [longitude, latitude, z] = [figure(tuple[0]), figure(tuple[1]), figure(tuple[2])];
      if (longitude === null || latitude === null) {
        const value = JSON.stringify(tuple.slice(0, 2).map((item) => (Array.isArray(item) ? [] : item)));
        this.#findings.skip("bad_coordinates", origin, { value: value.slice(1, -1).slice(0, 60) });
        return null;
      }
      // Drawing programs write 0 for "on the ground".
      const vertex = { latitude, longitude, altitude: z && z > -500 && z < 9000 ? z : null };
      if (!isOnEarth(vertex)) {
        this.#skipOffEarth(vertex, origin);
        return null;
      }
      vertices.push(vertex);
    }
    return vertices;
  }

  #skipOffEarth({ latitude, longitude }: Vertex, origin: Origin): void {
    const position = { latitude, longitude };
    if (Math.min(Math.abs(latitude), Math.abs(longitude)) >= LEAST_PROJECTED) {
      this.#findings.skip("projected", origin, { x: longitude, y: latitude });
    } else {
      this.#findings.skip(isOnEarth(swapped(position)) ? "swapped" : "out_of_range", origin, position);
    }
  }
}

function figure(value: unknown): number | null {
  const number = typeof value === "string" ? readDegrees(value.slice(0, 60)) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : null;
}

export function noShapes(): Shapes {
  return { paths: [], points: [], other: null };
}

/** A list as it is, a lone value as a list of one. */
export function asList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}
