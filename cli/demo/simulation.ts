import { DAY, HOUR, MINUTE } from "#domain/time.ts";
import type { DemoSensor } from "./sensors.ts";

export type Values = Record<string, number>;

const OVERLOAD_EVERY = 30 * MINUTE;
const OVERLOAD_LASTS = 10 * MINUTE;

/** Smooth noise from -1 to 1. A function of time alone, so that history and live reports join up. */
function noise(time: number, period: number, seed: number): number {
  const knot = (index: number): number => Math.sin((index * 12.9898 + seed * 78.233) * 437.585);
  const position = time / period;
  const share = (1 - Math.cos((position % 1) * Math.PI)) / 2;
  return knot(Math.floor(position)) * (1 - share) + knot(Math.floor(position) + 1) * share;
}

function round(value: number, digits: number): number {
  return Number(value.toFixed(digits)) + 0;
}

/** 1 in the early afternoon, -1 at night. */
function dayCycle(time: number): number {
  return Math.cos((((time % DAY) - 13 * HOUR) / DAY) * 2 * Math.PI);
}

export function simulatedWeather(
  time: number,
): Record<"air_temperature" | "wind_speed" | "wind_direction" | "irradiance" | "humidity", number> {
  return {
    air_temperature: round(19 + 7 * dayCycle(time) + 3 * noise(time, DAY, 1), 1),
    wind_speed: round(
      Math.max(0.3, 2.8 + 1.6 * noise(time, 5 * HOUR, 2) + 0.5 * noise(time, 20 * MINUTE, 3)),
      1,
    ),
    wind_direction: Math.round(330 + 60 * noise(time, 9 * HOUR, 4) + 15 * noise(time, HOUR, 5)) % 360,
    irradiance: Math.round(Math.max(0, dayCycle(time + HOUR)) * (720 + 150 * noise(time, 2 * HOUR, 6))),
    humidity: Math.round(58 - 20 * dayCycle(time) + 8 * noise(time, 7 * HOUR, 7)),
  };
}

/** From 0 to 1: rises over the first minute after the start, and returns every half hour. */
function overload(time: number, startedAt: number): number {
  const into = (time - startedAt) % OVERLOAD_EVERY;
  return Math.max(0, Math.min(1, into / MINUTE, (OVERLOAD_LASTS - into) / MINUTE));
}

function spanValues(sensor: DemoSensor, time: number, startedAt: number): Values {
  const { air_temperature, wind_speed, wind_direction, irradiance } = simulatedWeather(time);
  const cooling = (1 + wind_speed / 3) * 110 ** 2;
  const usual = sensor.load * (1 + 0.25 * dayCycle(time) + 0.08 * noise(time, HOUR, sensor.load));
  const excess = sensor.story === "hot" ? overload(time, startedAt) : 0;
  const current = usual + excess * (Math.sqrt((92 - air_temperature) * cooling) - usual);
  const temperature = air_temperature + irradiance / 200 + current ** 2 / cooling;
  const jitter = (seed: number): number => noise(time, 3 * MINUTE, sensor.lessId + seed);
  return {
    temperature: round(temperature, 1),
    current: round(current, 1),
    air_temperature,
    wind_speed,
    wind_direction,
    sag: round(7 + temperature * 0.035, 3),
    tension: Math.round(26_000 - temperature * 90),
    alpha: round(5 + temperature * 0.02, 2),
    beta: round(jitter(1) * (0.1 + wind_speed * 0.1), 2),
    torsion: round(jitter(2) * 0.2, 2),
    bending: round(1 + jitter(3) * 0.1, 2),
    bending_amplitude: round(0.03 * wind_speed + 0.005 * jitter(4), 3),
    vibration_frequency: round(wind_speed * 6.6, 1),
    motion_intensity: round(Math.abs(jitter(5)) * wind_speed * 0.01, 3),
  };
}

function towerValues(sensor: DemoSensor, time: number): Values {
  const gust = noise(time, 10 * MINUTE, sensor.lessId) * simulatedWeather(time).wind_speed;
  return {
    alpha: round(0.4 + 0.05 * dayCycle(time) + 0.01 * gust, 2),
    beta: round(-0.2 + 0.02 * gust, 2),
    motion: Math.abs(gust) > 4 ? 1 : 0,
    motion_intensity: round(Math.abs(gust) * 0.01, 3),
  };
}

export function simulatedReport(sensor: DemoSensor, time: number, startedAt: number): Values {
  const measured = {
    span: () => spanValues(sensor, time, startedAt),
    tower: () => towerValues(sensor, time),
    weather: () => simulatedWeather(time),
  }[sensor.kind]();
  return {
    time,
    ...measured,
    battery: Math.round(90 - (sensor.lessId % 5) * 11 + 6 * dayCycle(time - 3 * HOUR)),
    charging: dayCycle(time) > 0 ? 1 : 0,
    signal: Math.round(-85 + 5 * noise(time, 15 * MINUTE, sensor.lessId)),
  };
}
