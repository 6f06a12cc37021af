import type { Feature, LineString, MultiLineString, Point } from "geojson";
import { byId, type Grid, partsOf, type Tower } from "./model.ts";

function coordinatesOf({ longitude, latitude, altitude }: Tower): number[] {
  return altitude === null ? [longitude, latitude] : [longitude, latitude, altitude];
}

function* featuresOf(grid: Grid): Generator<Feature<LineString | MultiLineString | Point>> {
  const towers = byId(grid.towers);
  const spans = Map.groupBy(grid.spans, ({ powerlineId }) => powerlineId);
  for (const { id, name, kind, voltageNominal, ampacityNominal, length } of grid.lines) {
    const parts = partsOf(spans.get(id) ?? []).map((part) =>
      part.flatMap((towerId) => towers.get(towerId) ?? []).map(coordinatesOf),
    );
    yield {
      type: "Feature",
      id,
      properties: { name, kind, voltage_v: voltageNominal, ampacity_a: ampacityNominal, length_m: length },
      geometry:
        parts.length > 1
          ? { type: "MultiLineString", coordinates: parts }
          : { type: "LineString", coordinates: parts[0] ?? [] },
    };
  }
  for (const tower of grid.towers) {
    yield {
      type: "Feature",
      id: tower.id,
      properties: { name: tower.name, type: tower.type, height_m: tower.height },
      geometry: { type: "Point", coordinates: coordinatesOf(tower) },
    };
  }
}

/** A FeatureCollection in pieces, a feature a line. Importing it again changes nothing. */
export function* geoJsonOf(grid: Grid): Generator<string> {
  let piece = '{"type":"FeatureCollection","features":[';
  let separator = "\n";
  for (const feature of featuresOf(grid)) {
    piece += separator + JSON.stringify(feature);
    separator = ",\n";
    if (piece.length < 65_536) continue;
    yield piece;
    piece = "";
  }
  yield `${piece}\n]}\n`;
}
