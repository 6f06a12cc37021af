import { eq, sql } from "drizzle-orm";
import { type DeviceChange, type DeviceDetail, deviceSettingsSchema } from "#domain/device.ts";
import { parseInput } from "#domain/problem.ts";
import { devices } from "#platform/db/schema/devices.ts";
import { auditEntry } from "../audit/entry.ts";
import { type Caller, requireRole } from "../caller.ts";
import { refuseTakenIdentifier } from "./conflict.ts";
import { findDevice } from "./find.ts";
import { getDevice } from "./get.ts";
import { commitAndSync } from "./sync.ts";

export async function updateDevice(
  caller: Caller,
  lessId: number,
  change: DeviceChange,
): Promise<DeviceDetail> {
  requireRole(caller, "editor");
  const device = await findDevice(caller, lessId);
  // Holds the merged settings to their size limit too.
  parseInput(deviceSettingsSchema, { ...device.settings, ...change.settings });
  const from = { name: device.name, dev_eui: device.devEui, settings: device.settings };
  await commitAndSync(caller, eq(devices.id, device.id), [
    caller.db
      .update(devices)
      .set({
        name: change.name,
        devEui: change.dev_eui,
        // Merged in the statement, so that two changes at once both hold.
        settings: sql`json_patch(${devices.settings}, ${JSON.stringify(change.settings ?? {})})`,
      })
      .where(eq(devices.id, device.id)),
    auditEntry(caller, "device.updated", { less_id: lessId, from, to: change }),
  ]).catch(refuseTakenIdentifier);
  return getDevice(caller, lessId);
}
