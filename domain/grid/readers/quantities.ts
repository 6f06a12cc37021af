import { MAX_VOLTAGE } from "../limits.ts";

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
/** 220.000, 1,250.5, 4 371 234,5: groups of three, and perhaps decimals after another mark. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([.,\s'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

function plain(text: string): string {
  return text.trim().replace(/^'/, "").replace(/^[−–]/, "-");
}

/** For figures that need their decimals, such as degrees: a lone point or comma is the decimal mark. */
export function readDecimal(text: string): number | null {
  const figure = plain(text);
  return DECIMAL.test(figure) ? Number(figure.replace(",", ".")) : readGrouped(figure);
}

/** For figures that run into thousands, such as volts: 220.000 is not 220. */
export function readLarge(text: string): number | null {
  return readGrouped(plain(text)) ?? readDecimal(text);
}

function readGrouped(figure: string): number | null {
  const [, whole, , decimals = "0"] = GROUPED.exec(figure) ?? [];
  return whole === undefined ? null : Number(`${whole.replace(/[^\d-]/g, "")}.${decimals}`);
}

const SEXAGESIMAL =
  /^([+-]?)(\d+(?:[.,]\d+)?)(?:[°º:\s]+(?:(\d+(?:[.,]\d+)?)(?:['′’´:\s]+(?:(\d+(?:[.,]\d+)?)["″”'′’´\s]*)?)?)?)?$/;

/** Decimal degrees, or degrees, minutes and seconds, with a sign or a hemisphere (O is the Spanish west). */
export function readDegrees(text: string): number | null {
  const decimal = readDecimal(text);
  if (decimal !== null) return decimal;
  const written = plain(text).toUpperCase();
  const hemisphere = /^[NSEWO]|[NSEWO]$/.exec(written)?.[0] ?? "";
  const [, sign, ...figures] = SEXAGESIMAL.exec(written.replace(hemisphere, "").trim()) ?? [];
  if (sign === undefined) return null;
  const [degrees = 0, minutes = 0, seconds = 0] = figures.map((figure) => readDecimal(figure ?? "0") ?? 0);
  if (minutes >= 60 || seconds > 60) return null;
  return (degrees + minutes / 60 + seconds / 3600) * (sign === "-" || /[SWO]/.test(hemisphere) ? -1 : 1);
}

const METRES_PER_FOOT = 0.3048;

export function readMetres(text: string, columnUnit: string | null): number | null {
  const [, figure = "", unit] = /^(.*?)\s*(m|metres|meters|metros|ft|feet|')?$/is.exec(text) ?? [];
  const value = readDecimal(figure);
  if (value === null) return null;
  return /^(ft|feet|')$/i.test(unit ?? columnUnit ?? "") ? value * METRES_PER_FOOT : value;
}

export interface Voltages {
  /** In V. */
  values: number[];
  /** Whether kV was assumed, for a small figure with no unit. */
  assumed: boolean;
}

/** Reads `220000;132000`, `220/132 kV`, `13,2 kV` and `220.000 V`. */
export function readVoltages(text: string, columnUnit: string | null): Voltages {
  const unit = /(k?v)\b/i.exec(text)?.[1]?.toLowerCase() ?? columnUnit;
  const voltages: Voltages = { values: [], assumed: false };
  for (const part of text.split(/[;/|+&]|,\s|,(?=\d{4})|(?<=[\dv])\s*-|\s(?:y|and)\s/i)) {
    const written = part.replace(/k?v(olts?|oltios)?\b/i, "");
    const figure = unit === "kv" ? readDecimal(written) : readLarge(written);
    if (figure === null || figure <= 0) continue;
    const inKilovolts = unit !== "v" && figure * 1000 <= MAX_VOLTAGE;
    voltages.assumed ||= inKilovolts && unit !== "kv";
    const volts = Math.round(inKilovolts ? figure * 1000 : figure);
    if (volts <= MAX_VOLTAGE) voltages.values.push(volts);
  }
  return voltages;
}
