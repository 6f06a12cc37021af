import { type Dashboard, type DashboardDraft, lessIdsOf } from "#domain/plots/dashboard.ts";
import { dashboards } from "#platform/db/schema/plots.ts";
import { newId } from "#platform/secrets.ts";
import { actorName, auditEntry } from "../audit/entry.ts";
import { type Caller, requireRole } from "../caller.ts";
import { findDeviceIds } from "../device/find.ts";
import { describeDashboard } from "./find.ts";

export async function createDashboard(caller: Caller, { name, cells }: DashboardDraft): Promise<Dashboard> {
  const orgId = requireRole(caller, "editor");
  await findDeviceIds(caller, orgId, lessIdsOf(cells));
  const row = {
    id: newId("dsh"),
    orgId,
    name,
    cells,
    revision: 1,
    updatedAt: caller.now,
    updatedBy: actorName(caller),
  };
  await caller.db.batch([
    caller.db.insert(dashboards).values(row),
    auditEntry(caller, "dashboard.created", { id: row.id, name }),
  ]);
  return describeDashboard(row);
}
