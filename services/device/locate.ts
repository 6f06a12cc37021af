import { eq } from "drizzle-orm";
import { devices } from "#platform/db/schema/devices.ts";
import { resolveGrant } from "#platform/grants.ts";
import { type Caller, requireRole } from "../caller.ts";

/** The organisation that has this device, if it is another of the caller's own. */
export async function locateDevice(caller: Caller, lessId: number): Promise<string | null> {
  const here = requireRole(caller, "viewer");
  const device = await caller.db
    .select({ orgId: devices.orgId })
    .from(devices)
    .where(eq(devices.lessId, lessId))
    .get();
  if (!device || device.orgId === here || !caller.credential) return null;
  const { role } = await resolveGrant(caller.env, caller.credential, device.orgId, caller.now);
  return role === null ? null : device.orgId;
}
