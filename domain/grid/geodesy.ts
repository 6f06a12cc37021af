import geographiclib from "geographiclib-geodesic";

/** Degrees, WGS 84. */
export interface Position {
  latitude: number;
  longitude: number;
}

const { Geodesic } = geographiclib;
const RADIANS = Math.PI / 180;
/** Along a meridian, on the mean sphere. */
export const METRES_PER_DEGREE = 111_195;

/** The shortest way over the ellipsoid: its length in m, and its azimuth at `from` in degrees from north. */
export function geodesic(from: Position, to: Position): { length: number; azimuth: number } {
  const { s12 = 0, azi1 = 0 } = Geodesic.WGS84.Inverse(
    from.latitude,
    from.longitude,
    to.latitude,
    to.longitude,
  );
  return { length: s12, azimuth: (azi1 + 360) % 360 };
}

export function travel(from: Position, azimuth: number, metres: number): Position {
  const { lat2 = 0, lon2 = 0 } = Geodesic.WGS84.Direct(from.latitude, from.longitude, azimuth, metres);
  return { latitude: lat2, longitude: lon2 };
}

/** In m, over a sphere: within 0.6% and far quicker, for telling near from far. */
export function roughDistance(a: Position, b: Position): number {
  const north = Math.sin(((b.latitude - a.latitude) * RADIANS) / 2);
  const east = Math.sin(((b.longitude - a.longitude) * RADIANS) / 2);
  const haversine = north ** 2 + Math.cos(a.latitude * RADIANS) * Math.cos(b.latitude * RADIANS) * east ** 2;
  return (2 * Math.asin(Math.min(1, Math.sqrt(haversine))) * METRES_PER_DEGREE) / RADIANS;
}

/** The point of a span closest to `point`: how far away in m, and how far along, from 0 to 1. */
export function closestOnSpan(
  point: Position,
  from: Position,
  to: Position,
): { distance: number; along: number } {
  const a = onPlaneAt(point, from);
  const b = onPlaneAt(point, to);
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const squared = dx * dx + dy * dy;
  const along = squared === 0 ? 0 : Math.max(0, Math.min(1, -(a.x * dx + a.y * dy) / squared));
  return { distance: Math.hypot(a.x + along * dx, a.y + along * dy), along };
}

function onPlaneAt(origin: Position, { latitude, longitude }: Position): { x: number; y: number } {
  const east = ((longitude - origin.longitude + 540) % 360) - 180;
  return {
    x: east * METRES_PER_DEGREE * Math.cos(origin.latitude * RADIANS),
    y: (latitude - origin.latitude) * METRES_PER_DEGREE,
  };
}

/** The degrees of longitude that cover `metres` at a latitude. */
export function longitudeReach(latitude: number, metres: number): number {
  return Math.min(180, metres / (METRES_PER_DEGREE * Math.cos(latitude * RADIANS)));
}

export function isOnEarth({ latitude, longitude }: Position): boolean {
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180;
}

export function swapped({ latitude, longitude }: Position): Position {
  return { latitude: longitude, longitude: latitude };
}
