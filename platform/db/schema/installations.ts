import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { devices } from "./devices.ts";

/** Where a device was, from when until when. It outlives the span or tower, hence no foreign keys to those. */
export const installations = sqliteTable(
  "installations",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    deviceId: text()
      .notNull()
      .references(() => devices.id, { onDelete: "cascade" }),
    powerlineId: text(),
    spanId: text(),
    towerId: text(),
    circuit: text(),
    phase: text(),
    installedAt: integer().notNull(),
    removedAt: integer(),
  },
  (table) => [
    index("installations_device").on(table.deviceId),
    index("installations_span").on(table.spanId),
    index("installations_powerline").on(table.powerlineId),
    uniqueIndex("installations_current")
      .on(table.deviceId)
      .where(sql`removed_at is null`),
  ],
);
