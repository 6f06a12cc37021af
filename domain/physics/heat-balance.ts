// The steady state of IEEE 738 and CIGRE TB 601: I²R(T) + solar = convection + radiation, in W/m.
import { bisect } from "./bisect.ts";
import { CIGRE_601 } from "./cigre601.ts";
import { DEGREE } from "./constants.ts";
import type { HeatModel, SpanSite, Standard, ThermalConductor, Weather } from "./heat-model.ts";
import { IEEE_738 } from "./ieee738.ts";
import { clearSkyIrradiance, spanFrame, sunDirection } from "./sun.ts";

export const HEAT_MODELS: Record<Standard, HeatModel> = { ieee738: IEEE_738, cigre601: CIGRE_601 };

/** The search for a temperature ends here, far above where aluminium melts. */
export const HOTTEST = 2000;

/** One conductor in one place and weather, at one time. */
export interface Exposure {
  standard: Standard;
  time: number;
  conductor: ThermalConductor;
  span: SpanSite;
  weather: Weather;
}

export interface HeatLoss {
  convection: number;
  radiation: number;
}

export interface SteadyRating extends HeatLoss {
  ampacity: number;
  solar: number;
}

/** Ω/m, on the straight line through the conductor's two points. */
export function resistanceAt({ resistance: [a, b] }: ThermalConductor, temperature: number): number {
  return (
    a.ohm_per_m +
    ((b.ohm_per_m - a.ohm_per_m) * (temperature - a.temperature)) / (b.temperature - a.temperature)
  );
}

/** W/m²: the measured value, else that of a clear sky. */
export function irradianceOn({ standard, time, span, weather }: Exposure): number {
  const model = HEAT_MODELS[standard];
  return weather.irradiance ?? clearSkyIrradiance(model, sunDirection(model, time), spanFrame(span), weather);
}

export function solarGain(exposure: Exposure): number {
  return exposure.conductor.absorptivity * exposure.conductor.diameter * irradianceOn(exposure);
}

/** Negative for a conductor colder than the air. */
export function heatLoss({ standard, conductor, span, weather }: Exposure, temperature: number): HeatLoss {
  const model = HEAT_MODELS[standard];
  const air = weather.air_temperature;
  const hot = Math.max(temperature, air);
  const cold = Math.min(temperature, air);
  const { crosswind, natural, radiation } = model.cooling(conductor, hot, cold, weather.wind_speed, span);
  const angle = (weather.wind_direction - span.azimuth) * DEGREE;
  const forced = crosswind * model.windAngleFactor(Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle)));
  const sign = temperature < air ? -1 : 1;
  return { convection: sign * Math.max(forced, natural), radiation: sign * radiation };
}

/** The Joule heating, in W/m, that would hold the conductor at a temperature. */
export function netCooling(exposure: Exposure): (temperature: number) => number {
  const solar = solarGain(exposure);
  return (temperature) => {
    const { convection, radiation } = heatLoss(exposure, temperature);
    return convection + radiation - solar;
  };
}

/** The current that holds the conductor at `limit` °C, with the heat terms there. */
export function steadyRating(exposure: Exposure, limit: number): SteadyRating {
  const solar = solarGain(exposure);
  const { convection, radiation } = heatLoss(exposure, limit);
  const joule = Math.max(0, convection + radiation - solar);
  return {
    ampacity: Math.sqrt(joule / resistanceAt(exposure.conductor, limit)),
    solar,
    convection,
    radiation,
  };
}

/** The temperature at which the conductor settles under `current`. */
export function steadyTemperature(exposure: Exposure, current: number): number {
  const cooling = netCooling(exposure);
  return bisect(
    exposure.weather.air_temperature,
    HOTTEST,
    1e-4,
    (temperature) => cooling(temperature) < current * current * resistanceAt(exposure.conductor, temperature),
  );
}
