import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Restores that have begun and not finished. The organisation's own row comes later, hence no foreign key. */
export const restores = sqliteTable("restores", {
  orgId: text().primaryKey(),
  name: text().notNull(),
  /** The backup's, which tells it from another of the same organisation. */
  takenAt: integer().notNull(),
  sameKey: integer({ mode: "boolean" }).notNull(),
  /** The last batch of rows that was saved. */
  step: integer().notNull().default(0),
});
export type RestoreRow = typeof restores.$inferSelect;
