import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { GridKind, Placement } from "#domain/plots/layout.ts";
import { users } from "./users.ts";

export const plotLayouts = sqliteTable(
  "plot_layouts",
  {
    userId: text()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    kind: text().$type<GridKind>().notNull(),
    columns: integer().notNull(),
    cells: text({ mode: "json" }).$type<Placement[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.kind, table.columns] })],
);
