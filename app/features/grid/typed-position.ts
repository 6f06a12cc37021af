import { isOnEarth, type Position } from "#domain/grid/geodesy.ts";

/** A position as its two inputs hold it. */
export type TypedPosition = Record<keyof Position, string>;

export function typedPosition(position?: Position): TypedPosition {
  return { latitude: String(position?.latitude ?? ""), longitude: String(position?.longitude ?? "") };
}

export function readTypedPosition({ latitude, longitude }: TypedPosition): Position | null {
  const position = { latitude: Number.parseFloat(latitude), longitude: Number.parseFloat(longitude) };
  return isOnEarth(position) ? position : null;
}
