import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { devices } from "./devices.ts";
import { orgs } from "./orgs.ts";

export const groups = sqliteTable(
  "device_groups",
  {
    id: text().primaryKey(),
    orgId: text()
      .notNull()
      .references(() => orgs.id),
    name: text().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [index("device_groups_org").on(table.orgId, table.id)],
);
export type GroupRow = typeof groups.$inferSelect;

export const groupMembers = sqliteTable(
  "group_members",
  {
    groupId: text()
      .notNull()
      .references(() => groups.id, { onDelete: "cascade" }),
    deviceId: text()
      .notNull()
      .references(() => devices.id, { onDelete: "cascade" }),
  },
  (table) => [
    primaryKey({ columns: [table.groupId, table.deviceId] }),
    index("group_members_device").on(table.deviceId),
  ],
);
