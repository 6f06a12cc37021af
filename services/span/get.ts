import { eq } from "drizzle-orm";
import type { SpanDetail } from "#domain/grid/schemas.ts";
import { notFound } from "#domain/problem.ts";
import { spans } from "#platform/db/schema/grid.ts";
import { type Caller, requireRole } from "../caller.ts";
import { describeSpan, findSpans } from "./find.ts";

export async function getSpan(caller: Caller, id: string): Promise<SpanDetail> {
  const [found] = await findSpans(caller, requireRole(caller, "viewer"), eq(spans.id, id));
  if (!found) throw notFound("span");
  return describeSpan(found);
}
