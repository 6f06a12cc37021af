import { MAX_FIELDS } from "#domain/fields.ts";
import { DERIVED_FIELDS, type Mount, withDerivedFields } from "#domain/ratings/derived-fields.ts";
import { isInputField } from "#domain/ratings/plausible.ts";
import type { LatestReadings, ReportBatch } from "#domain/series/batch.ts";

/** Lists the stored fields that are Spanwatch's own work. One that the sensor sends is the sensor's from then on. */
const KEY = "derived-fields";

/** Call in the report's transaction. `stored` names the fields that the series has. */
export function derive(
  kv: SyncKvStorage,
  batch: ReportBatch,
  mount: Mount | undefined,
  stored: () => string[],
): ReportBatch {
  if (!mount && !DERIVED_FIELDS.some((field) => batch.fields.includes(field))) return batch;
  const before = kv.get<string[]>(KEY) ?? [];
  const names = stored();
  const sent = names.filter((field) => !before.includes(field));
  const full = mount ? withDerivedFields(batch, mount, sent) : batch;
  const result = new Set([...names, ...full.fields]).size > MAX_FIELDS ? batch : full;
  const derived = [...new Set([...before, ...result.fields])].filter(
    (field) => !batch.fields.includes(field),
  );
  if (derived.join() !== before.join()) kv.put(KEY, derived);
  return result;
}

/** What a line's rating reads of a sensor. An `ampacity` among them is the vendor's. */
export function ratingReadings(kv: SyncKvStorage, latest: LatestReadings): LatestReadings {
  const derived = kv.get<string[]>(KEY) ?? [];
  return Object.fromEntries(
    Object.entries(latest).filter(
      ([field]) => field === "clearance" || (isInputField(field) && !derived.includes(field)),
    ),
  );
}
