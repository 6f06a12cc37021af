import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { GLOBAL_ROLES, MEMBER_ROLES } from "#domain/access.ts";
import { orgs } from "./orgs.ts";

export const users = sqliteTable("users", {
  id: text().primaryKey(),
  /** An e-mail address, in lower case. */
  username: text().notNull().unique(),
  passwordHash: text(),
  globalRole: text({ enum: GLOBAL_ROLES }),
  createdAt: integer().notNull(),
});

export const memberships = sqliteTable(
  "memberships",
  {
    orgId: text()
      .notNull()
      .references(() => orgs.id),
    userId: text()
      .notNull()
      .references(() => users.id),
    role: text({ enum: MEMBER_ROLES }).notNull(),
    /** Null while it is only an invitation, which grants nothing. */
    acceptedAt: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.orgId, table.userId] }),
    index("memberships_user").on(table.userId),
  ],
);

export const sessions = sqliteTable(
  "sessions",
  {
    hash: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    expiresAt: integer().notNull(),
  },
  (table) => [index("sessions_user").on(table.userId)],
);
