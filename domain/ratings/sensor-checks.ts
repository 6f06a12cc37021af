import type { LatestReadings, Reading } from "../series/batch.ts";
import { HOUR, MINUTE, SECOND } from "../time.ts";
import { roughDistance } from "../grid/geodesy.ts";
import type { LineSensor } from "./line-config.ts";
import { type InputField, isInputField, isPlausible } from "./plausible.ts";
import { type CheckedReading, type Flag, type Input, inputKey } from "./rating.ts";

export const FRESH_FOR = 15 * MINUTE;

/** How long a live sensor can repeat one value. A calm can last, and so can a steady load or the night. */
const FROZEN_AFTER: Partial<Record<InputField, number>> = {
  wind_speed: HOUR,
  temperature: 3 * HOUR,
  air_temperature: 3 * HOUR,
};
const FROZEN_REPORTS = 6;
/** K below its peers. */
const DISAGREEMENT = 10;
/** m within which air temperatures are compared. */
const PEER_DISTANCE = 10_000;

/** What is remembered of one field of one sensor, from one rating to the next. */
export interface Track extends Reading {
  unchangedSince: number;
  repeats: number;
  /** Its change a second since the reading before; 0 where that is too near or too far to tell. */
  rate: number;
}
export type Tracks = Record<string, Track>;

/** What a sensor says that can be believed. */
export interface TrustedSensor extends LineSensor {
  values: Partial<Record<InputField, number>>;
  /** K/s */
  warming: number;
}

export interface CheckedSensors {
  sensors: TrustedSensor[];
  readings: CheckedReading[];
  tracks: Tracks;
}

export function sensorInput({ id, lessId, name }: LineSensor, field: string): Input {
  return { device_id: id, less_id: lessId, name, field };
}

function follow(before: Track | undefined, { time, value }: Reading): Track {
  if (before?.time === time && before.value === value) return before;
  const gap = time - (before?.time ?? -Infinity);
  if (!before || gap <= 0 || gap > FRESH_FOR)
    return { time, value, unchangedSince: time, repeats: 1, rate: 0 };
  const rate = gap < 30 * SECOND ? 0 : (value - before.value) / (gap / SECOND);
  return value === before.value
    ? { time, value, unchangedSince: before.unchangedSince, repeats: before.repeats + 1, rate }
    : { time, value, unchangedSince: time, repeats: 1, rate };
}

/** What was read during the work, or before it, is not believed after it either. */
export function inMaintenance({ maintenance }: LineSensor, readAt: number, now: number): boolean {
  return maintenance.some(({ from, to }) => from <= now && Math.min(now, readAt) < to);
}

function flagOf(sensor: LineSensor, field: InputField, track: Track, now: number): Flag | null {
  if (inMaintenance(sensor, track.time, now)) return "maintenance";
  if (now - track.time >= FRESH_FOR) return "stale";
  if (!isPlausible(field, track.value)) return "implausible";
  const unchanged =
    track.repeats >= FROZEN_REPORTS && track.time - track.unchangedSince >= (FROZEN_AFTER[field] ?? Infinity);
  return unchanged && !(field === "wind_speed" && track.value === 0) ? "frozen" : null;
}

function shareSpan(a: LineSensor, b: LineSensor): boolean {
  return a.spanIds.some((id) => b.spanIds.includes(id));
}

function arePeers(field: InputField, a: TrustedSensor, b: TrustedSensor): boolean {
  if (field === "air_temperature")
    return !!a.place && !!b.place && roughDistance(a.place, b.place) <= PEER_DISTANCE;
  const [mine = NaN, theirs = NaN] = [a.values.current, b.values.current];
  return shareSpan(a, b) && Math.abs(mine - theirs) <= 0.1 * theirs;
}

/** Only a reading that is too cold is left out: one that is too hot can only lower the rating, and may be right. */
function disagrees(field: InputField, sensor: TrustedSensor, sensors: TrustedSensor[]): boolean {
  const value = sensor.values[field];
  if (value === undefined) return false;
  const peers = sensors.filter(
    (other) => other !== sensor && field in other.values && arePeers(field, sensor, other),
  );
  const warmer = peers.filter((peer) => (peer.values[field] ?? value) - value > DISAGREEMENT);
  return (
    warmer.length > peers.length / 2 && (warmer.length > 1 || warmer.some((peer) => shareSpan(sensor, peer)))
  );
}

/** `latest` is by device id. */
export function checkSensors(
  lineSensors: LineSensor[],
  latest: Record<string, LatestReadings>,
  before: Tracks,
  now: number,
): CheckedSensors {
  const tracks: Tracks = {};
  const readings = new Map<string, CheckedReading>();
  const sensors = lineSensors.map((sensor) => {
    const trusted: TrustedSensor = { ...sensor, values: {}, warming: 0 };
    for (const [field, reading] of Object.entries(latest[sensor.id] ?? {})) {
      if (!isInputField(field)) continue;
      const input = sensorInput(sensor, field);
      const key = inputKey(input);
      const track = (tracks[key] = follow(before[key], reading));
      const flag = flagOf(sensor, field, track, now);
      readings.set(key, { ...input, ...reading, flag });
      if (flag) continue;
      trusted.values[field] = usable(field, reading.value);
      if (field === "temperature") trusted.warming = Math.max(0, track.rate);
    }
    return trusted;
  });

  for (const field of ["air_temperature", "temperature"] as const) {
    for (const sensor of sensors.filter((one) => disagrees(field, one, sensors))) {
      delete sensor.values[field];
      const reading = readings.get(inputKey(sensorInput(sensor, field)));
      if (reading) reading.flag = "disagrees";
    }
  }
  return { sensors, readings: [...readings.values()], tracks };
}

export function usable(field: InputField, value: number): number {
  if (field === "current") return Math.abs(value);
  return field === "irradiance" ? Math.max(0, value) : value;
}
