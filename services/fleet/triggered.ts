import { and, eq, isNull } from "drizzle-orm";
import { alerts } from "#platform/db/schema/alerts.ts";
import { devices } from "#platform/db/schema/devices.ts";
import type { Caller } from "../caller.ts";

/** The `less_id`s of devices with an alert that is open, silenced or not. */
export async function triggeredDevices({ db }: Caller, orgId: string): Promise<number[]> {
  const rows = await db
    .selectDistinct({ lessId: devices.lessId })
    .from(alerts)
    .innerJoin(devices, eq(devices.id, alerts.deviceId))
    .where(and(eq(alerts.orgId, orgId), isNull(alerts.resolvedAt)));
  return rows.map((row) => row.lessId);
}
