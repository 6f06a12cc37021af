import type { SavedProfile } from "#domain/formats/profile.ts";
import { type Caller, requireRole } from "../caller.ts";
import { describeProfile, findProfile } from "./find.ts";

export async function getProfile(caller: Caller, id: string): Promise<SavedProfile> {
  requireRole(caller, "viewer");
  return describeProfile(await findProfile(caller, id));
}
