import { eq } from "drizzle-orm";
import type { Channel, ChannelChange } from "#domain/notifications/channel.ts";
import { channels } from "#platform/db/schema/notifications.ts";
import { auditEntry } from "../audit/entry.ts";
import { type Caller, requireRole } from "../caller.ts";
import { applyChange, auditedChange } from "./apply-change.ts";
import { describeChannel, findChannel } from "./find.ts";

export async function updateChannel(caller: Caller, id: string, change: ChannelChange): Promise<Channel> {
  const row = await applyChange(caller, await findChannel(caller, requireRole(caller, "admin"), id), change);
  await caller.db.batch([
    caller.db.update(channels).set(row).where(eq(channels.id, id)),
    auditEntry(caller, "channel.updated", { id, ...auditedChange(change) }),
  ]);
  return describeChannel(caller.env, row);
}
