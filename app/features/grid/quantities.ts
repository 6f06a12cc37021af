import type { Position } from "#domain/grid/geodesy.ts";
import type { Translator } from "#locales/translator.ts";

const NO_VALUE = "–";

function withUnit(t: Translator, value: number | null, unit: string, least: number, most: number): string {
  if (value === null) return NO_VALUE;
  const digits = { minimumFractionDigits: least, maximumFractionDigits: most };
  return `${value.toLocaleString(t.language, digits)}\u00a0${unit}`;
}

export const formatVoltage = (t: Translator, volts: number | null): string => withUnit(t, volts, "V", 0, 3);
export const formatAmpacity = (t: Translator, amperes: number | null): string =>
  withUnit(t, amperes, "A", 0, 3);
export const formatLength = (t: Translator, metres: number | null): string => withUnit(t, metres, "m", 2, 2);
export const formatHeight = (t: Translator, metres: number | null): string => withUnit(t, metres, "m", 0, 3);

/** With decimal points in every language, since the comma parts the two. */
export function formatPosition({ latitude, longitude }: Position): string {
  return `${latitude.toFixed(6)}, ${longitude.toFixed(6)}`;
}
