import { and, desc, gt, isNull, lt, or, sql } from "drizzle-orm";
import type { Rule } from "#domain/alerts/rule.ts";
import type { AlertMarks } from "#domain/plots/request.ts";
import type { TimeRange } from "#domain/series/grid.ts";
import { inList } from "#platform/db/client.ts";
import { alerts } from "#platform/db/schema/alerts.ts";
import { rulesOfDevices } from "../alert-setting/coverage.ts";
import type { Caller } from "../caller.ts";

/** The newest are kept: more could not be told apart on a chart. */
const MAX_PERIODS = 1000;

/** A limit on the rate of change has no place on an axis of values. */
function limitsOf({ name, condition }: Rule): AlertMarks["limits"] {
  if (condition.kind !== "value") return [];
  return condition.watches.filter(({ measure }) => measure === "level").map(({ field, thresholds }) => ({ field, name, thresholds }));
}

/** For each internal id, the thresholds in force and the alerts that were open in the range. The caller checks the role. */
export async function readAlertMarks(caller: Caller, deviceIds: string[], { from, to }: TimeRange): Promise<AlertMarks[]> {
  if (deviceIds.length === 0) return [];
  const [rules, periods] = await Promise.all([
    rulesOfDevices(caller, deviceIds),
    caller.db
      .select({ deviceId: alerts.deviceId, field: sql<string | null>`${alerts.record} ->> '$.opening.cause.field'`, from: alerts.triggeredAt, to: alerts.resolvedAt })
      .from(alerts)
      .where(and(inList(alerts.deviceId, deviceIds), lt(alerts.triggeredAt, to), or(isNull(alerts.resolvedAt), gt(alerts.resolvedAt, from))))
      .orderBy(desc(alerts.triggeredAt))
      .limit(MAX_PERIODS),
  ]);
  const periodsOf = Map.groupBy(periods, ({ deviceId }) => deviceId);
  return deviceIds.map((id) => ({ limits: rules.get(id)?.flatMap(limitsOf) ?? [], periods: periodsOf.get(id)?.map(({ deviceId: _, ...period }) => period) ?? [] }));
}
