import type { Findings, Origin } from "../findings.ts";
import { MAX_AMPACITY, MAX_NAME_LENGTH, MAX_TOWER_HEIGHT } from "../limits.ts";
import type { Attributes } from "../source.ts";
import { type Column, type Meaning, recogniseColumn } from "./columns.ts";
import { readDecimal, readLarge, readMetres, readVoltages } from "./quantities.ts";

export interface Cell {
  column: Column;
  text: string;
}
export type Cells = Partial<Record<Meaning, Cell>>;

/** How spreadsheets and databases write "no value". */
const BLANK = /^(|-+|—|\?|n\/?a|n\/d|#n\/[ad]|null|nan)$/i;
const MAX_CELL_LENGTH = 1000;

/** Reads the properties of one file's features, or the cells of its rows. */
export class AttributeReader {
  readonly #columns = new Map<string, Column | null>();
  readonly #findings: Findings;

  constructor(findings: Findings) {
    this.#findings = findings;
  }

  /** The best value for each meaning. */
  cells(properties: Iterable<readonly [string, unknown]>): Cells {
    const cells: Cells = {};
    for (const [header, value] of properties) {
      if (!this.#columns.has(header)) this.#columns.set(header, recogniseColumn(header.slice(0, 100)));
      const column = this.#columns.get(header);
      if (!column) continue;
      const whole = asText(value).trim();
      // A long run of spaces would make the patterns that read figures slow.
      const text =
        column.meaning === "geometry" ? whole : whole.slice(0, MAX_CELL_LENGTH).replace(/\s{2,}/g, " ");
      if (BLANK.test(text) || (cells[column.meaning]?.column.rank ?? Infinity) <= column.rank) continue;
      cells[column.meaning] = { column, text };
    }
    return cells;
  }

  read(cells: Cells, unit: Origin["unit"], number: number): { origin: Origin; attributes: Attributes } {
    const sourceId = label(cells.sourceId);
    const name = label(cells.name) ?? label(cells.reference) ?? (unit === "row" ? rowId(cells) : null);
    const origin = { unit, number, label: name ?? sourceId };
    // A row writes its heights as it writes its degrees.
    const mark = cells.latitude?.text.includes(",") ? "," : ".";
    const metres = (text: string, unit: string | null): number | null => readMetres(text, unit, mark);
    const figure = (
      cell: Cell | undefined,
      read: (text: string, unit: string | null) => number | null,
      least: number,
      most: number,
    ): number | null => {
      if (!cell) return null;
      const value = read(cell.text, cell.column.unit);
      return value !== null && value >= least && value <= most ? value : this.#unreadable(cell, origin);
    };
    const attributes = {
      sourceId,
      name,
      line: label(cells.line),
      order: figure(cells.order, readDecimal, 0, Infinity),
      type: label(cells.type),
      voltage: this.#voltage(cells, origin),
      ampacity: figure(cells.ampacity, (text) => readLarge(text.replace(/a$/i, "")), 1, MAX_AMPACITY),
      height: figure(cells.height, metres, 0, MAX_TOWER_HEIGHT),
      altitude: figure(cells.altitude, metres, -500, 9000),
    };
    return { origin, attributes };
  }

  #voltage({ voltage, type }: Cells, origin: Origin): number | null {
    if (!voltage) return null;
    // OpenStreetMap's voltages are always in volts, and its minor lines go down to 400.
    const unit = voltage.column.unit ?? (type?.text === "minor_line" ? "v" : null);
    const { values, assumed } = readVoltages(voltage.text, unit);
    if (values.length === 0) return this.#unreadable(voltage, origin);
    const value = voltage.text.slice(0, 60);
    if (values.length > 1) this.#findings.note("several_voltages", origin, { value });
    if (assumed) this.#findings.note("voltage_in_kilovolts", origin, { value });
    return Math.max(...values);
  }

  #unreadable({ column, text }: Cell, origin: Origin): null {
    this.#findings.note("unreadable_value", origin, { column: column.header, value: text.slice(0, 60) });
    return null;
  }
}

function asText(value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return String(value);
  return Array.isArray(value)
    ? value
        .filter((item) => !Array.isArray(item))
        .map(asText)
        .join(";")
    : "";
}

function label(cell: Cell | undefined): string | null {
  if (!cell) return null;
  // Merged OpenStreetMap ways repeat their name, once for each circuit.
  const distinct = [...new Set(cell.text.split(";"))].join(";");
  const oneLine = distinct.normalize("NFC").replace(/[\s\p{Cc}]+/gu, " ");
  return oneLine.slice(0, MAX_NAME_LENGTH).toWellFormed().trim() || null;
}

/** In a utility's own list, "id" is what the tower is called. */
function rowId({ sourceId }: Cells): string | null {
  return sourceId && /^id/i.test(sourceId.column.header) ? label(sourceId) : null;
}
