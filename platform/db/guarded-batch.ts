import { type SQL, sql } from "drizzle-orm";
import type { Database, Statement } from "./client.ts";

const MARK = "guard_failed";

function isGuardFailure(error: unknown): boolean {
  return error instanceof Error && (error.message.includes(`'${MARK}'`) || isGuardFailure(error.cause));
}

/**
 * Runs the statements only if `condition` holds at that very moment, and says whether it did.
 * D1 has no interactive transactions, so a deliberately bad JSON path rolls the batch back.
 */
export async function guardedBatch(db: Database, condition: SQL, statements: Statement[]): Promise<boolean> {
  const guard = sql`(select json_extract('{}', case when ${condition} then '$' else ${MARK} end))`;
  try {
    await db.batch([db.select({ checked: sql`*` }).from(guard), ...statements]);
    return true;
  } catch (error) {
    if (isGuardFailure(error)) return false;
    throw error;
  }
}
