import { DEGREE } from "../physics/constants.ts";
import { HEAT_MODELS, resistanceAt } from "../physics/heat-balance.ts";
import type { SpanSite } from "../physics/heat-model.ts";
import {
  clearSkyIrradiance,
  type Direction,
  type SpanFrame,
  spanFrame,
  sunDirection,
} from "../physics/sun.ts";
import { HOUR } from "../time.ts";
import type { ConductorData } from "./conductor.ts";
import { isCapping } from "./holds.ts";
import { conductorOf, type LineConfig, type RatedSpan } from "./line-config.ts";
import { operatorLimits } from "./rate-line.ts";
import type { ExplainedRating, ForecastHour, Source } from "./rating.ts";
import { declaredRating, staticRating } from "./static-rating.ts";
import {
  cellOf,
  type CellForecast,
  FORECAST_HOURS,
  hourWeather,
  type HourWeather,
  isFresh,
  type LineWeather,
  startOfHour,
} from "./weather.ts";

/** m. Altitudes are rounded up to this, toward thinner air, so that neighbouring spans share their cooling terms. */
export const ALTITUDE_BAND = 50;
const CLEAR = {};

/** An hour before any cap. It is `complete` when every span had air and wind. */
export interface RawHour extends ForecastHour {
  complete: boolean;
}

interface Bearing {
  span: RatedSpan;
  frame: SpanFrame;
  sin: number;
  cos: number;
}

/** Spans that differ only in bearing and in where the sun stands. */
interface Stretch {
  cell: CellForecast | undefined;
  conductor: ConductorData;
  site: SpanSite;
  limit: number;
  bearings: Bearing[];
  /** The least static rating, by declared rating. */
  statics: Map<number | null, Figure>;
}

interface Figure {
  ampacity: number;
  source: Source;
  limiting_span_id: string;
}

export function bandedAltitude({ altitude }: SpanSite): number {
  return Math.ceil(altitude / ALTITUDE_BAND) * ALTITUDE_BAND;
}

function stretchesOf(line: LineConfig, weather: LineWeather | null): Stretch[] {
  const stretches = new Map<string, Stretch>();
  for (const span of line.spans) {
    const site = { ...span, altitude: bandedAltitude(span) };
    const key = `${cellOf(span)} ${span.conductor} ${span.limit} ${site.altitude}`;
    const stretch: Stretch = stretches.get(key) ?? {
      cell: weather?.cells[cellOf(span)],
      conductor: conductorOf(line, span),
      site,
      limit: span.limit,
      bearings: [],
      statics: new Map(),
    };
    stretches.set(key, stretch);
    const azimuth = span.azimuth * DEGREE;
    stretch.bearings.push({ span, frame: spanFrame(site), sin: Math.sin(azimuth), cos: Math.cos(azimuth) });
  }
  return [...stretches.values()];
}

function lower(a: Figure, b: Figure): Figure {
  return b.ampacity < a.ampacity ? b : a;
}

function staticFigure(line: LineConfig, stretch: Stretch, declared: number | null): Figure {
  const figure =
    stretch.statics.get(declared) ??
    stretch.bearings
      .map(({ span }): Figure => ({
        ampacity: staticRating(line, span, declared),
        source: "static",
        limiting_span_id: span.id,
      }))
      .reduce(lower);
  stretch.statics.set(declared, figure);
  return figure;
}

/** The heat balance of steadyRating(), with the air's terms worked out once for the whole stretch. */
function weatherFigure(line: LineConfig, stretch: Stretch, hour: HourWeather, sun: Direction): Figure {
  const model = HEAT_MODELS[line.standard];
  const { conductor, limit } = stretch;
  const ambient = Number.isNaN(hour.windSpeed);
  const speed = ambient ? line.settings.assumed_wind_speed : hour.windSpeed;
  const { crosswind, natural, radiation } = model.cooling(
    conductor,
    Math.max(limit, hour.air),
    hour.air,
    speed,
    stretch.site,
  );
  const windSin = Math.sin(hour.windDirection * DEGREE);
  const windCos = Math.cos(hour.windDirection * DEGREE);
  // An assumed wind blows across the span; one of unknown direction, along it.
  const fixedFactor = ambient
    ? model.windAngleFactor(1, 0)
    : Number.isNaN(windSin)
      ? model.windAngleFactor(0, 1)
      : 0;
  const absorbed = conductor.absorptivity * conductor.diameter;

  let leastCooling = Infinity;
  let limiting = "";
  for (const { span, frame, sin, cos } of stretch.bearings) {
    const factor =
      fixedFactor ||
      model.windAngleFactor(Math.abs(windSin * cos - windCos * sin), Math.abs(windCos * cos + windSin * sin));
    // No credit is taken for forecast cloud.
    const solar = absorbed * Math.max(clearSkyIrradiance(model, sun, frame, CLEAR), hour.radiation);
    const cooling = Math.max(crosswind * factor, natural) + radiation - solar;
    if (cooling < leastCooling) {
      leastCooling = cooling;
      limiting = span.id;
    }
  }
  const ampacity = line.bundle * Math.sqrt(Math.max(0, leastCooling) / resistanceAt(conductor, limit));
  return { ampacity, source: ambient ? "ambient" : "weather", limiting_span_id: limiting };
}

/** 240 hours from the one that holds `now`. A forecast that has gone stale can only lower the static rating. */
export function rateHours(line: LineConfig, weather: LineWeather | null, now: number): RawHour[] {
  const stretches = stretchesOf(line, weather);
  const fresh = isFresh(weather, now);
  return Array.from({ length: FORECAST_HOURS }, (_, index) => {
    const time = startOfHour(now) + index * HOUR;
    const sun = sunDirection(HEAT_MODELS[line.standard], time);
    const declared = declaredRating(line, time);
    const figures = stretches.map((stretch): Figure => {
      const hour = hourWeather(stretch.cell, weather?.issuedAt ?? 0, time);
      if (Number.isNaN(hour.air)) return staticFigure(line, stretch, declared);
      const figure = weatherFigure(line, stretch, hour, sun);
      return fresh ? figure : { ...lower(staticFigure(line, stretch, declared), figure), source: "static" };
    });
    const figure = figures.reduce(lower);
    const complete = figures.every(({ source }) => source === "weather");
    return { time, ...figure, ampacity: Math.floor(figure.ampacity), complete };
  });
}

/**
 * An hour that lacks weather is never above the complete hours on either side of it; with none before
 * it, or while a lost input caps the line, nor above the present rating.
 */
export function capHours(line: LineConfig, hours: RawHour[], { why }: ExplainedRating): ForecastHour[] {
  const held = Math.min(...why.holds.filter(isCapping).map(({ ampacity }) => ampacity));
  // A static figure for the present says nothing against another season's.
  let before = why.basis === "static" ? Infinity : why.span_ampacity;
  return hours.map(({ complete, ...hour }, index) => {
    if (complete) before = hour.ampacity;
    const after = complete
      ? Infinity
      : (hours.find((later, at) => at > index && later.complete)?.ampacity ?? Infinity);
    const { equipment, derating } = operatorLimits(line, hour.time);
    return {
      ...hour,
      ampacity: Math.min(hour.ampacity, before, after, complete ? Infinity : held, equipment, derating),
    };
  });
}
