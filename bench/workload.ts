// A simulated line sensor: 16 fields a minute, with the decimals, noise and clock jitter of real ones.
import { DAY, MINUTE, SECOND } from "#domain/time.ts";

export interface Report {
  time: number;
  values: Record<string, number>;
}

export const FIELDS_A_REPORT = 16;
export const REPORTS_A_REQUEST = 5000;

/** Lehmer's generator, with the constants of Park and Miller. */
function uniformFrom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

function toDecimals(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals || 0;
}

/** A report a minute over [from, to), the same for the same arguments. */
export function* sensorReports(from: number, to: number, seed = 20_011): Generator<Report> {
  const uniform = uniformFrom(seed);
  const normal = (deviation: number): number =>
    deviation * Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const weather = { wind: 3, heading: 200, demand: 0 };

  for (let minute = from; minute < to; minute += MINUTE) {
    weather.wind = Math.max(0, 3 + 0.98 * (weather.wind - 3) + normal(0.2));
    weather.heading = (weather.heading + 360 + normal(3)) % 360;
    weather.demand += normal(4) - weather.demand / 100;
    const { wind, heading, demand } = weather;
    const [daily = 0, yearly = 0] = [minute / DAY - 0.3, minute / DAY / 365].map((turns) =>
      Math.sin(2 * Math.PI * turns),
    );
    const ambient = 15 + 9 * yearly + 6 * daily + normal(0.05);
    const amperes = 420 + 140 * daily + demand;
    const conductor = ambient + amperes ** 2 / (4033 * (3 + wind));
    yield {
      time: minute + Math.floor(3 * uniform()) * SECOND,
      values: {
        temperature: toDecimals(conductor, 1),
        air_temperature: toDecimals(ambient, 1),
        current: toDecimals(amperes, 1),
        wind_speed: toDecimals(wind, 1),
        wind_direction: toDecimals(heading, 0),
        sag: toDecimals(7 + 0.035 * conductor, 3),
        tension: toDecimals(26_000 - 90 * conductor, 0),
        alpha: toDecimals(5 + conductor / 50 + normal(0.01), 2),
        beta: toDecimals(normal((1 + wind) / 20), 2),
        torsion: toDecimals(normal(0.1), 2),
        bending: toDecimals(1 + normal(0.05), 2),
        bending_amplitude: toDecimals(Math.abs(wind / 50 + normal(0.005)), 3),
        vibration_frequency: toDecimals(6.6 * wind, 1),
        motion_intensity: toDecimals(Math.abs(normal(wind / 200)), 3),
        battery: toDecimals(88 + 8 * daily, 0),
        signal: toDecimals(normal(1.5) - 85, 0),
      },
    };
  }
}

export function fieldSet({ values }: Report): string {
  return Object.entries(values)
    .map(([field, value]) => `${field}=${value}`)
    .join();
}

/** Bodies of line protocol, with times in ms. */
export function lineBodies(lessId: number, reports: Generator<Report>): Uint8Array[] {
  const bodies = [];
  let lines = [];
  for (const report of reports) {
    lines.push(`sensor,less_id=${lessId} ${fieldSet(report)} ${report.time}\n`);
    if (lines.length < REPORTS_A_REQUEST) continue;
    bodies.push(Buffer.from(lines.join("")));
    lines = [];
  }
  return lines.length > 0 ? [...bodies, Buffer.from(lines.join(""))] : bodies;
}
