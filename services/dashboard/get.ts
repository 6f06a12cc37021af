import type { Dashboard } from "#domain/plots/dashboard.ts";
import { type Caller, requireRole } from "../caller.ts";
import { describeDashboard, findDashboard } from "./find.ts";

export async function getDashboard(caller: Caller, id: string): Promise<Dashboard> {
  return describeDashboard(await findDashboard(caller, requireRole(caller, "viewer"), id));
}
