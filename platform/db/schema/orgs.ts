import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const orgs = sqliteTable("orgs", {
  id: text().primaryKey(),
  name: text().notNull(),
  /** Of the messages it is sent. */
  language: text({ enum: ["en", "es"] })
    .notNull()
    .default("en"),
  emailList: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  createdAt: integer().notNull(),
});
