/** The fields that a rating reads, and the values it believes. */
const PLAUSIBLE = {
  temperature: [-60, 300],
  // Some sensors sign the current by its direction.
  current: [-20_000, 20_000],
  air_temperature: [-60, 60],
  wind_speed: [0, 45],
  wind_direction: [0, 360],
  // A pyranometer reads a little below zero at night.
  irradiance: [-30, 1600],
  ampacity: [0, Infinity],
} satisfies Record<string, [number, number]>;

export type InputField = keyof typeof PLAUSIBLE;

export function isInputField(field: string): field is InputField {
  return Object.hasOwn(PLAUSIBLE, field);
}

export function isPlausible(field: InputField, value: number): boolean {
  const [least, most] = PLAUSIBLE[field];
  return value >= least && value <= most;
}
