import type { Origin } from "./findings.ts";
import type { Position } from "./geodesy.ts";

export interface Vertex extends Position {
  /** Of the ground, in m above sea level. */
  altitude: number | null;
}

/** What a file says of a line or a tower, whatever it calls its columns or tags. */
export interface Attributes {
  /** The file's own identifier. */
  sourceId: string | null;
  name: string | null;
  /** For a tower in a list: the line it belongs to. */
  line: string | null;
  /** For a tower in a list: its place along the line. */
  order: number | null;
  type: string | null;
  /** In V. */
  voltage: number | null;
  /** In A. */
  ampacity: number | null;
  /** In m. */
  height: number | null;
  altitude: number | null;
}

export interface SourceLine {
  origin: Origin;
  attributes: Attributes;
  parts: Vertex[][];
}

export interface SourcePoint extends Vertex {
  origin: Origin;
  attributes: Attributes;
  /** The KML folder that holds it. */
  folder?: string;
}

/** What every reader makes of its format. */
export interface Source {
  lines: SourceLine[];
  points: SourcePoint[];
}
