import { isMachineRole } from "#domain/access.ts";
import type { NewToken } from "#domain/token.ts";
import { tokens } from "#platform/db/schema/tokens.ts";
import { hashSecret, newId, newSecret } from "#platform/secrets.ts";
import { auditEntry } from "../audit/entry.ts";
import { type Caller, personOf, requireRole } from "../caller.ts";

export async function createToken(
  caller: Caller,
  { name, role }: NewToken,
): Promise<{ id: string; token: string }> {
  const orgId = requireRole(caller, isMachineRole(role) ? "admin" : role);
  const id = newId("tok");
  const token = newSecret("swt");
  const userId = isMachineRole(role) ? null : (personOf(caller)?.id ?? null);
  await caller.db.batch([
    caller.db
      .insert(tokens)
      .values({ id, orgId, hash: hashSecret(token), name, role, userId, createdAt: caller.now }),
    auditEntry(caller, "token.created", { id, name, role }),
  ]);
  return { id, token };
}
