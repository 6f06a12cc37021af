import { constantFromSag, type GroundPoint, type SpanShape } from "../physics/catenary.ts";
import { clearanceTemperature, type WireState } from "../physics/change-of-state.ts";
import { type ConductorData, elasticOf } from "./conductor.ts";
import type { Survey } from "./settings.ts";

export interface SpanGeometry {
  shape: SpanShape;
  /** From a survey, as are the rest. */
  known: WireState | null;
  ground: GroundPoint[] | null;
  requiredClearance: number | null;
}

/** A single surveyed clearance becomes ground parallel to the chord, so that all further sag counts against it. */
function groundOf(shape: SpanShape, { ground, clearance, sag }: Survey): GroundPoint[] | null {
  if (ground) return ground.toSorted((a, b) => a.x - b.x);
  if (!clearance) return null;
  const depth = sag + clearance;
  return [
    { x: 0, z: -depth },
    { x: shape.length, z: shape.rise - depth },
  ];
}

/** `shape` is as the towers give it; a survey's rise is better. */
export function spanGeometry(fromTowers: SpanShape, survey: Survey | null): SpanGeometry {
  const shape = { length: fromTowers.length, rise: survey?.rise ?? fromTowers.rise };
  const constant = survey && constantFromSag(shape, survey.sag);
  if (!survey || constant === null) return { shape, known: null, ground: null, requiredClearance: null };
  return {
    shape,
    known: { temperature: survey.temperature, constant },
    ground: groundOf(shape, survey),
    requiredClearance: survey.required_clearance ?? null,
  };
}

/**
 * The lower of `maxTemperature` and the temperature at which the span loses its required clearance.
 * A conductor that lacks the figures for that is held to the temperature of the survey.
 */
export function temperatureLimit(
  geometry: SpanGeometry,
  conductor: ConductorData,
  maxTemperature: number,
): number {
  const { shape, known, ground, requiredClearance } = geometry;
  if (!known || !ground || requiredClearance === null) return maxTemperature;
  const elastic = elasticOf(conductor);
  if (!elastic) return Math.min(maxTemperature, known.temperature);
  return clearanceTemperature(shape, elastic, known, {
    ground,
    required: requiredClearance,
    limit: maxTemperature,
  });
}
