import { z } from "zod";

export const MAX_PAGE_SIZE = 10_000;

export const pageQuerySchema = z.object({
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .default(100)
    .transform((limit) => Math.min(limit, MAX_PAGE_SIZE))
    .describe(`Rows a page; more than ${MAX_PAGE_SIZE} gives that many.`),
  cursor: z.string().max(500).optional().describe("The `next` of the page before."),
});
export type PageQuery = z.output<typeof pageQuerySchema>;

/** For a screen that sorts and pages a list by itself. */
export const LARGEST_PAGE: PageQuery = { limit: MAX_PAGE_SIZE };

export interface Page<Row> {
  results: Row[];
  next: string | null;
}

export function pageSchema<Row extends z.ZodType>(row: Row): z.ZodType<Page<z.output<Row>>> {
  return z.object({ results: z.array(row), next: z.string().nullable() });
}

/** Takes up to `limit + 1` rows: the extra one only shows that there is another page. */
export function toPage<Row>(rows: Row[], limit: number, cursorOf: (row: Row) => string): Page<Row> {
  const results = rows.slice(0, limit);
  const last = results.at(-1);
  return { results, next: rows.length > limit && last !== undefined ? cursorOf(last) : null };
}
