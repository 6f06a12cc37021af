import type { ProblemParams } from "../problem.ts";

/** What an import says about a file. The screens' English catalogue is this table. */
export const FINDING_TEXTS = {
  projected:
    "the coordinates {{x}}, {{y}} are projected (UTM or the like), not degrees. Export the file in WGS 84 (EPSG:4326).",
  swapped: "latitude {{latitude}} and longitude {{longitude}} look swapped. Exchange them in the file.",
  out_of_range: "latitude {{latitude}} and longitude {{longitude}} are out of range.",
  bad_coordinates: "the coordinates are missing or are not numbers ({{value}}).",
  far: "latitude {{latitude}}, longitude {{longitude}} is far from the rest ({{kilometres}} km).",
  too_many_cells: "it has more cells than the header. Put quotes round values that hold the separator.",
  too_few_points: "a line needs at least two different positions.",
  no_geometry: "it has no geometry.",
  not_a_line: "a {{geometry}} is neither a line nor a tower.",
  off_line: "the point is on none of the file's lines.",
  several_voltages: "several voltages are given ({{value}}); the highest is used.",
  voltage_in_kilovolts: "the voltage {{value}} has no unit, and is read as kV.",
  unreadable_value: "“{{value}}” is not a usable {{column}}, and is left out.",
  unnamed: "the line has no name, so it is given one.",
  multi_part: "the line has {{parts}} separate parts; no span crosses the gaps.",
  one_line_in_row_order: "no column names the line, so the towers are joined in row order.",
  split_at_jump: "the list jumps {{kilometres}} km, so a new line starts here.",
  long_span: "this tower is {{kilometres}} km from the one before it. Check the order of the rows.",
  sensors_displaced:
    "sensors are on spans or towers that are no longer in the file ({{sensors}}); they will need placing again.",
};

export type FindingCode = keyof typeof FINDING_TEXTS;

/** A file with no usable line is refused as `grid_<code>`, by the commonest reason that its lines were skipped for. */
export function refusalTexts(
  lead: string,
  texts: Record<FindingCode, string>,
): Record<`grid_${string}`, string> {
  return Object.fromEntries(Object.entries(texts).map(([code, text]) => [`grid_${code}`, lead + text]));
}

/** Where in the file: a table's row or a feature's number, from 1, and its name or id if it has one. */
export interface Origin {
  unit: "row" | "feature";
  number: number;
  label: string | null;
}

export interface Finding {
  code: FindingCode;
  origin: Origin | null;
  params: ProblemParams;
}

/** The first finding of its kind, and how many there are in all. */
export interface Notice extends Finding {
  count: number;
}

/** Findings that each need a look of their own are listed one by one, up to this many of a kind. */
const LISTED_ALONE: Partial<Record<FindingCode, number>> = {
  split_at_jump: 20,
  long_span: 20,
  far: 20,
  swapped: 20,
};
const MAX_SKIPPED_LISTED = 1000;

export class Findings {
  readonly notices: Notice[] = [];
  readonly skipped: Finding[] = [];
  skippedCount = 0;

  /** Something was imported, but on an assumption or with a doubt. */
  note(code: FindingCode, origin: Origin | null, params: ProblemParams = {}): void {
    const alike = this.notices.filter((notice) => notice.code === code);
    const last = alike.at(-1);
    if (last && alike.length >= (LISTED_ALONE[code] ?? 1)) last.count++;
    else this.notices.push({ code, origin, params, count: 1 });
  }

  skip(code: FindingCode, origin: Origin, params: ProblemParams = {}): void {
    if (this.skippedCount++ < MAX_SKIPPED_LISTED) this.skipped.push({ code, origin, params });
  }
}

export function describeFinding({ code, origin, params }: Finding): string {
  const text = FINDING_TEXTS[code].replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(params[name]));
  if (!origin) return sentence(text);
  return sentence(`${origin.unit} ${origin.number}${origin.label ? ` (${origin.label})` : ""}: ${text}`);
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function kilometres(metres: number): number {
  return Math.round(metres / 100) / 10;
}
