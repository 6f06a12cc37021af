import { isKnownField } from "#domain/fields.ts";
import type { ReportBatch } from "#domain/series/batch.ts";
import { SECOND } from "#domain/time.ts";

/**
 * Writes a point for each hour and known field; docs/storage.md has the layout.
 * Other fields are left out, since an invocation may write only 250 points.
 */
export function writeHourlySummaries(
  dataset: AnalyticsEngineDataset,
  device: { id: string; orgId: string },
  hoursByField: Map<string, ReportBatch>,
): void {
  for (const [field, { times, columns }] of hoursByField) {
    if (!isKnownField(field)) continue;
    times.forEach((hour, row) => {
      dataset.writeDataPoint({
        indexes: [device.orgId],
        blobs: ["1", device.id, field],
        doubles: [hour / SECOND, ...columns.map((column) => column[row] ?? 0)],
      });
    });
  }
}
