import { steadyRating } from "../physics/heat-balance.ts";
import { conductorOf, type LineConfig, type RatedSpan } from "./line-config.ts";

/** W/m² */
const FULL_SUN = 1000;

/** The operator's own figure at a time: the season's, else the line's nominal one. */
export function declaredRating({ settings, ampacityNominal }: LineConfig, time: number): number | null {
  if (settings.seasons.length === 0) return ampacityNominal;
  const day = new Date(time).toISOString().slice(5, 10);
  const seasons = settings.seasons.toSorted((a, b) => a.from.localeCompare(b.from));
  return (seasons.findLast(({ from }) => from <= day) ?? seasons.at(-1))?.ampacity ?? null;
}

/** The declared figure, or that of a hot, sunny, nearly still day where there is none or the span is weaker. */
export function staticRating(line: LineConfig, span: RatedSpan, declared: number | null): number {
  if (declared !== null && !span.differs) return declared;
  const weather = {
    air_temperature: line.settings.assumed_air_temperature,
    wind_speed: line.settings.assumed_wind_speed,
    wind_direction: span.azimuth + 90,
    irradiance: FULL_SUN,
  };
  const exposure = { standard: line.standard, time: 0, conductor: conductorOf(line, span), span, weather };
  return Math.min(declared ?? Infinity, steadyRating(exposure, span.limit).ampacity * line.bundle);
}
