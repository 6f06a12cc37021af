// Each span gets one or more estimates of what it can carry; the least of them is its rating.
import { roughDistance } from "../grid/geodesy.ts";
import { DEGREE } from "../physics/constants.ts";
import { effectiveWind } from "../physics/effective-wind.ts";
import { type Exposure, irradianceOn, steadyRating } from "../physics/heat-balance.ts";
import type { Weather } from "../physics/heat-model.ts";
import { heatCapacity } from "../physics/transient.ts";
import { metalsOf } from "./conductor.ts";
import { conductorOf, type LineConfig, type RatedSpan } from "./line-config.ts";
import { type Basis, type Input, inputKey } from "./rating.ts";
import { sensorInput, type TrustedSensor } from "./sensor-checks.ts";
import { declaredRating, staticRating } from "./static-rating.ts";
import { cellOf, type HourWeather, isFresh, type LineWeather, presentWeather } from "./weather.ts";

/** m within which a sensor's air temperature serves for an ambient-adjusted rating. */
const AIR_REACH = 50_000;
/** An effective wind says nothing of a span that turns further than this from the sensor's. */
const SIN_SAME_BEARING = Math.sin(15 * DEGREE);

export const EFFECTIVE_WIND = "effective_wind";

export interface Estimate {
  span: RatedSpan;
  /** Whole amperes, for the bundle. */
  ampacity: number;
  basis: Basis;
  /** Null for a figure that comes from no heat balance. */
  exposure: Exposure | null;
  sensor: TrustedSensor | null;
}

interface Wind {
  basis: "measured_wind" | "effective_wind";
  sensor: TrustedSensor;
  speed: number;
  directionFor: (span: RatedSpan) => number;
}

/** What is known around one span. */
interface Surroundings {
  own: TrustedSensor[];
  near: TrustedSensor[];
  /** NaN where unknown. */
  measuredAir: number;
  irradiance: number | undefined;
}

function highest(sensors: TrustedSensor[], field: "air_temperature" | "irradiance"): number {
  const values = sensors.flatMap((sensor) => sensor.values[field] ?? []);
  return values.length > 0 ? Math.max(...values) : NaN;
}

function firstKnown(...values: number[]): number {
  return values.find((value) => !Number.isNaN(value)) ?? NaN;
}

export class SpanEstimator {
  /** Inputs other than plain readings that the estimates rest on. */
  readonly used = new Map<string, Input>();
  readonly #line: LineConfig;
  readonly #sensors: TrustedSensor[];
  readonly #weather: LineWeather | null;
  readonly #now: number;
  readonly #declared: number | null;
  /** Sensors that could be anywhere on a line too long for that not to matter: they can only lower a rating. */
  readonly #unplaced: TrustedSensor[];
  readonly #winds: Map<TrustedSensor, Wind[]>;

  constructor(line: LineConfig, sensors: TrustedSensor[], weather: LineWeather | null, now: number) {
    this.#line = line;
    this.#sensors = sensors;
    this.#weather = isFresh(weather, now) ? weather : null;
    this.#now = now;
    this.#declared = declaredRating(line, now);
    const middle = line.spans[line.spans.length >> 1];
    const short = line.spans.every(
      (span) => middle && roughDistance(span, middle) <= line.settings.sensor_reach,
    );
    this.#unplaced = short ? [] : sensors.filter((sensor) => !sensor.place);
    this.#winds = new Map(sensors.map((sensor) => [sensor, this.#windsOf(sensor)]));
  }

  /** The span's sensors' own winds, else its neighbours', else the best fallback; then whatever can only lower it. */
  estimates(span: RatedSpan): Estimate[] {
    const around = this.#around(span);
    const own = this.#fromWinds(span, around.own, around);
    const measured = own.length > 0 ? own : this.#fromWinds(span, around.near, around);
    return [
      ...(measured.length > 0 ? measured : [this.#fallback(span, around)]),
      ...this.#fromWinds(span, this.#unplaced, around),
      ...this.#sensors
        .filter((sensor) => this.#spanOf(sensor) === span)
        .flatMap((sensor) => this.#bounds(span, sensor)),
    ];
  }

  /** For each field that the service has for every span, used or not. */
  weatherInputs(): Input[] {
    const hours = this.#line.spans.map((span) => this.#service(span));
    return [
      ...(hours.some(({ air }) => Number.isNaN(air)) ? [] : [weatherInput("air_temperature")]),
      ...(hours.some(({ windSpeed }) => Number.isNaN(windSpeed)) ? [] : [weatherInput("wind_speed")]),
    ];
  }

  readonly #homes = new Map<TrustedSensor, RatedSpan | undefined>();

  /** Its own span, else the nearest, else the line's first. */
  #spanOf(sensor: TrustedSensor): RatedSpan | undefined {
    if (!this.#homes.has(sensor)) {
      const { spans } = this.#line;
      const away = (span: RatedSpan): number => (sensor.place ? roughDistance(span, sensor.place) : 0);
      const own = spans.find((span) => sensor.spanIds.includes(span.id));
      this.#homes.set(sensor, own ?? spans.reduce((best, span) => (away(span) < away(best) ? span : best)));
    }
    return this.#homes.get(sensor);
  }

  #within(span: RatedSpan, reach: number): TrustedSensor[] {
    return this.#sensors.filter(({ place }) => !place || roughDistance(span, place) <= reach);
  }

  #around(span: RatedSpan): Surroundings {
    const own = this.#sensors.filter((sensor) => sensor.spanIds.includes(span.id));
    const near = this.#within(span, this.#line.settings.sensor_reach).filter(
      (one) => !this.#unplaced.includes(one),
    );
    const measured = (field: "air_temperature" | "irradiance"): number =>
      firstKnown(highest(own, field), highest(near, field));
    const irradiance = measured("irradiance");
    return {
      own,
      near,
      measuredAir: measured("air_temperature"),
      irradiance: Number.isNaN(irradiance) ? undefined : irradiance,
    };
  }

  #service(span: RatedSpan): HourWeather {
    return presentWeather(this.#weather?.cells[cellOf(span)], this.#weather?.issuedAt ?? 0, this.#now);
  }

  #use(input: Input): void {
    this.used.set(inputKey(input), input);
  }

  /** Measured nearby, else the service's, else measured further off. NaN where there is none. */
  #air(span: RatedSpan, around: Surroundings): number {
    if (!Number.isNaN(around.measuredAir)) return around.measuredAir;
    const { air } = this.#service(span);
    if (Number.isNaN(air)) return highest(this.#within(span, AIR_REACH), "air_temperature");
    this.#use(weatherInput("air_temperature"));
    return air;
  }

  #exposure(span: RatedSpan, weather: Weather): Exposure {
    return {
      standard: this.#line.standard,
      time: this.#now,
      conductor: conductorOf(this.#line, span),
      span,
      weather,
    };
  }

  #estimate(span: RatedSpan, basis: Basis, exposure: Exposure, sensor: TrustedSensor | null): Estimate {
    const ampacity = Math.floor(steadyRating(exposure, span.limit).ampacity * this.#line.bundle);
    return { span, ampacity, basis, exposure, sensor };
  }

  #windsOf(sensor: TrustedSensor): Wind[] {
    const { wind_speed, wind_direction } = sensor.values;
    const winds: Wind[] = [];
    if (wind_speed !== undefined) {
      // With no direction, the wind is taken to blow along the span, where it cools least.
      winds.push({
        basis: "measured_wind",
        sensor,
        speed: wind_speed,
        directionFor: (span) => wind_direction ?? span.azimuth,
      });
    }
    const home = this.#spanOf(sensor);
    const speed = home ? this.#effectiveWind(sensor, home) : null;
    if (home && speed !== null) {
      const turn = (span: RatedSpan): number => Math.abs(Math.sin((span.azimuth - home.azimuth) * DEGREE));
      const directionFor = (span: RatedSpan): number =>
        turn(span) <= SIN_SAME_BEARING ? home.azimuth + 90 : span.azimuth;
      winds.push({ basis: "effective_wind", sensor, speed, directionFor });
      this.#use(sensorInput(sensor, EFFECTIVE_WIND));
    }
    return winds;
  }

  #effectiveWind(sensor: TrustedSensor, span: RatedSpan): number | null {
    const { temperature, current } = sensor.values;
    if (temperature === undefined || current === undefined) return null;
    const around = this.#around(span);
    const air = sensor.values.air_temperature ?? this.#air(span, around);
    if (Number.isNaN(air)) return null;
    const irradiance = sensor.values.irradiance ?? around.irradiance;
    const exposure = this.#exposure(span, {
      air_temperature: air,
      wind_speed: 0,
      wind_direction: 0,
      irradiance,
    });
    const stored =
      sensor.warming *
      heatCapacity(this.#line.standard, metalsOf(conductorOf(this.#line, span)), temperature);
    return effectiveWind(exposure, { temperature, current: current / this.#line.bundle, stored });
  }

  #fromWinds(span: RatedSpan, sensors: TrustedSensor[], around: Surroundings): Estimate[] {
    return sensors
      .flatMap((sensor) => this.#winds.get(sensor) ?? [])
      .flatMap(({ basis, sensor, speed, directionFor }) => {
        const known = [this.#air(span, around), sensor.values.air_temperature ?? NaN].filter(
          (air) => !Number.isNaN(air),
        );
        if (known.length === 0) return [];
        const weather = {
          air_temperature: Math.max(...known),
          wind_speed: speed,
          wind_direction: directionFor(span),
          irradiance: around.irradiance ?? sensor.values.irradiance,
        };
        return this.#estimate(span, basis, this.#exposure(span, weather), sensor);
      });
  }

  #fallback(span: RatedSpan, around: Surroundings): Estimate {
    const air = this.#air(span, around);
    if (Number.isNaN(air)) {
      const ampacity = Math.floor(staticRating(this.#line, span, this.#declared));
      return { span, ampacity, basis: "static", exposure: null, sensor: null };
    }
    const service = this.#service(span);
    const known = !Number.isNaN(service.windSpeed);
    if (known) this.#use(weatherInput("wind_speed"));
    const exposure = this.#exposure(span, {
      air_temperature: service.air > air ? service.air : air,
      wind_speed: known ? service.windSpeed : this.#line.settings.assumed_wind_speed,
      wind_direction: known ? firstKnown(service.windDirection, span.azimuth) : span.azimuth + 90,
    });
    // No credit is taken for cloud that no sensor here has seen.
    exposure.weather.irradiance = around.irradiance ?? Math.max(irradianceOn(exposure), service.radiation);
    return this.#estimate(span, known ? "weather" : "ambient", exposure, null);
  }

  /** A vendor's own rating; and the present current, once it has brought the conductor to its limit. */
  #bounds(span: RatedSpan, sensor: TrustedSensor): Estimate[] {
    const { ampacity, temperature = -Infinity, current } = sensor.values;
    const bound = (basis: Basis, value: number | undefined): Estimate[] =>
      value === undefined ? [] : [{ span, ampacity: Math.floor(value), basis, exposure: null, sensor }];
    return [
      ...bound("vendor", ampacity),
      ...bound("overheated", temperature >= span.limit ? current : undefined),
    ];
  }
}

function weatherInput(field: string): Input {
  return { device_id: null, less_id: null, name: null, field };
}
