// The conductor as its own anemometer (CIGRE TB 601's heat balance, solved for the wind).
import { bisect } from "./bisect.ts";
import { heatLoss, resistanceAt, solarGain, type Exposure } from "./heat-balance.ts";

/** K. With Drake at 2 m/s, a reading 1 K low overrates by 21% at a rise of 3 K, and by 5% at 10 K. */
export const MIN_RISE = 10;
/** m/s. More apparent cooling than this is rain, ice or a sensor that has lost contact. */
const MAX_SPEED = 15;

export interface ConductorReading {
  temperature: number;
  current: number;
  /** W/m going into warming the metal: C·dT/dt. */
  stored?: number;
}

/**
 * The speed of a wind across the span that explains a measured temperature, or null where that is ill
 * conditioned: a small rise over the air, or more heat from the sun than from the current.
 * The exposure's own wind is ignored.
 */
export function effectiveWind(
  exposure: Exposure,
  { temperature, current, stored = 0 }: ConductorReading,
): number | null {
  const joule = current * current * resistanceAt(exposure.conductor, temperature);
  const solar = solarGain(exposure);
  if (temperature - exposure.weather.air_temperature < MIN_RISE || solar > joule) return null;
  const undercools = (speed: number): boolean => {
    const { convection, radiation } = heatLoss(inCrosswind(exposure, speed), temperature);
    return convection + radiation < joule + solar - stored;
  };
  if (undercools(MAX_SPEED)) return null;
  return undercools(0) ? bisect(0, MAX_SPEED, 1e-4, undercools) : 0;
}

export function inCrosswind(exposure: Exposure, speed: number): Exposure {
  return {
    ...exposure,
    weather: { ...exposure.weather, wind_speed: speed, wind_direction: exposure.span.azimuth + 90 },
  };
}
