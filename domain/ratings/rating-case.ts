import { z } from "zod";
import { HOTTEST, steadyRating, steadyTemperature } from "../physics/heat-balance.ts";
import { STANDARDS } from "../physics/heat-model.ts";
import { emergencyRating } from "../physics/transient.ts";
import { Problem } from "../problem.ts";
import {
  hasThinnerStrands,
  metalsOf,
  temperatureLimitSchema,
  thermalKeys,
  THINNER_STRANDS,
} from "./conductor.ts";
import { emergencyFrom, emergencySchema } from "./rating.ts";

export const MAX_CASES = 10_000;

const bearing = z.number().min(-360).max(720).describe("Degrees from north.");

export const ratingCaseSchema = z.object({
  standard: z.enum(STANDARDS),
  time: z.number().min(0).max(8.64e15).describe("Places the sun."),
  conductor: z
    .object({ ...thermalKeys, max_temperature: temperatureLimitSchema })
    .refine(hasThinnerStrands, THINNER_STRANDS),
  bundle: z
    .number()
    .int()
    .min(1)
    .max(12)
    .default(1)
    .describe("Conductors a phase; currents are the bundle's."),
  span: z.object({
    latitude: z.number().min(-90).max(90),
    longitude: z.number().min(-180).max(360),
    altitude: z.number().min(-500).max(9000).default(0),
    azimuth: bearing,
    inclination: z.number().min(-80).max(80).optional(),
  }),
  weather: z.object({
    air_temperature: z.number().min(-90).max(100),
    wind_speed: z.number().min(0).max(120).describe("m/s"),
    wind_direction: bearing,
    irradiance: z
      .number()
      .min(0)
      .max(2000)
      .optional()
      .describe("W/m², measured. Without it the sky is clear."),
    albedo: z.number().min(0).max(1).optional().describe("CIGRE only; 0.1 by default."),
    clearness: z.number().min(0).max(1.4).optional().describe("CIGRE only; 1 by default."),
  }),
  current: z.number().min(0).max(100_000).optional(),
});
export type RatingCase = z.output<typeof ratingCaseSchema>;

export const caseResultSchema = z.object({
  ampacity: z.number(),
  conductor_temperature: z.number().nullable().describe("Steady, at `current`."),
  solar: z.number().describe("W/m for one conductor at max_temperature, as are the next two."),
  convection: z.number(),
  radiation: z.number(),
  emergency: emergencySchema.optional().describe("From the steady state at `current`; needs aluminium_mass."),
});
export type CaseResult = z.output<typeof caseResultSchema>;

export function solveCase(ratingCase: RatingCase): CaseResult {
  const { conductor, bundle, current } = ratingCase;
  const steady = steadyRating(ratingCase, conductor.max_temperature);
  const result = { ...steady, ampacity: steady.ampacity * bundle };
  if (current === undefined) return { ...result, conductor_temperature: null };

  const temperature = steadyTemperature(ratingCase, current / bundle);
  if (temperature > HOTTEST - 1) {
    const detail = `A current of ${current} A would heat this conductor past ${HOTTEST} °C.`;
    throw new Problem(422, "current_too_high", detail, { current });
  }
  if (!conductor.aluminium_mass) return { ...result, conductor_temperature: temperature };
  const lasting = emergencyRating(ratingCase, metalsOf(conductor), temperature, conductor.max_temperature);
  const emergency = emergencyFrom((minutes) => lasting(Number(minutes) * 60) * bundle);
  return { ...result, conductor_temperature: temperature, emergency };
}
