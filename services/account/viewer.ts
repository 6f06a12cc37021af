import { and, eq, isNotNull } from "drizzle-orm";
import { Problem } from "#domain/problem.ts";
import type { Viewer } from "#domain/viewer.ts";
import { orgs } from "#platform/db/schema/orgs.ts";
import { memberships } from "#platform/db/schema/users.ts";
import { type Caller, personOf, requireCredential } from "../caller.ts";

export async function getViewer(caller: Caller): Promise<Viewer> {
  requireCredential(caller);
  const person = personOf(caller);
  if (!person) throw new Problem(403, "forbidden", "Only a person has an account.");
  const membership = and(
    eq(memberships.orgId, orgs.id),
    eq(memberships.userId, person.id),
    isNotNull(memberships.acceptedAt),
  );
  const rows = await caller.db
    .select({ id: orgs.id, name: orgs.name, role: memberships.role })
    .from(orgs)
    .leftJoin(memberships, membership)
    .where(caller.backoffice ? undefined : isNotNull(memberships.role))
    .orderBy(orgs.createdAt);
  const current = rows.find(({ id }) => caller.orgId === null || id === caller.orgId);
  const role = caller.backoffice ? "owner" : (caller.role ?? current?.role);
  return {
    username: person.username,
    backoffice: caller.backoffice,
    orgs: rows.map(({ id, name }) => ({ id, name })),
    org: current && role ? { ...current, role } : null,
    passwordWarning: null,
  };
}
