import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const auditEvents = sqliteTable(
  "audit_events",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    orgId: text(),
    timestamp: integer().notNull(),
    username: text().notNull(),
    event: text().notNull(),
    successful: integer({ mode: "boolean" }).notNull(),
    reason: text(),
    details: text({ mode: "json" }).$type<Record<string, unknown>>().notNull(),
  },
  (table) => [index("audit_events_org_time").on(table.orgId, table.timestamp)],
);
