import { and, eq, gt, isNotNull } from "drizzle-orm";
import { type GlobalRole, isMachineRole, lowerRole, type MemberRole, type Role } from "#domain/access.ts";
import { type Database, database } from "./db/client.ts";
import { orgs } from "./db/schema/orgs.ts";
import { tokens } from "./db/schema/tokens.ts";
import { memberships, sessions, users } from "./db/schema/users.ts";
import type { DeviceClaims } from "./device-key.ts";
import type { Env } from "./env.ts";
import { hashSecret, sameText } from "./secrets.ts";

/** A secret's hash: enough to check it again later, as objects do for their sockets. */
export interface Credential {
  kind: "bearer" | "session";
  hash: string;
}

export interface Person {
  id: string;
  username: string;
  globalRole: GlobalRole | null;
}

export type Actor =
  | { kind: "nobody" }
  | { kind: "user"; user: Person }
  | { kind: "token"; tokenId: string; name: string; user: Person | null }
  | { kind: "backoffice-token" }
  | ({ kind: "device" } & DeviceClaims)
  | { kind: "system" };

/** Who someone is, and what they may do in one organisation. */
export interface Grant {
  actor: Actor;
  orgId: string | null;
  /** Null where they have no access, and where the organisation does not exist. */
  role: Role | null;
  backoffice: boolean;
}

export const NO_GRANT: Grant = { actor: { kind: "nobody" }, orgId: null, role: null, backoffice: false };

const person = { id: users.id, username: users.username, globalRole: users.globalRole };

async function backofficeRole(db: Database, orgId: string | null): Promise<MemberRole | null> {
  if (orgId === null) return null;
  return (await db.select({ id: orgs.id }).from(orgs).where(eq(orgs.id, orgId)).get()) ? "owner" : null;
}

async function roleOf(db: Database, user: Person, orgId: string | null): Promise<MemberRole | null> {
  if (user.globalRole === "backoffice_admin") return backofficeRole(db, orgId);
  if (orgId === null) return null;
  const membership = await db
    .select({ role: memberships.role })
    .from(memberships)
    .where(
      and(eq(memberships.orgId, orgId), eq(memberships.userId, user.id), isNotNull(memberships.acceptedAt)),
    )
    .get();
  return membership?.role ?? null;
}

async function sessionGrant(db: Database, hash: string, orgId: string | null, now: number): Promise<Grant> {
  const user = await db
    .select(person)
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(eq(sessions.hash, hash), gt(sessions.expiresAt, now)))
    .get();
  if (!user) return NO_GRANT;
  const role = await roleOf(db, user, orgId);
  return { actor: { kind: "user", user }, orgId, role, backoffice: user.globalRole === "backoffice_admin" };
}

async function tokenGrant(db: Database, hash: string, orgId: string | null): Promise<Grant> {
  const found = await db
    .select({ token: tokens, user: person })
    .from(tokens)
    .leftJoin(users, eq(users.id, tokens.userId))
    .where(eq(tokens.hash, hash))
    .get();
  if (!found) return NO_GRANT;
  const { token, user } = found;
  let role = token.role;
  if (user && !isMachineRole(role)) {
    const held = await roleOf(db, user, token.orgId);
    if (held === null) return NO_GRANT;
    role = lowerRole(role, held);
  }
  return {
    actor: { kind: "token", tokenId: token.id, name: token.name, user },
    orgId: orgId ?? token.orgId,
    role: orgId === null || orgId === token.orgId ? role : null,
    backoffice: false,
  };
}

/** What a credential is good for right now, in `orgId` or else in a token's own organisation. */
export async function resolveGrant(
  env: Env,
  credential: Credential,
  orgId: string | null,
  now: number,
): Promise<Grant> {
  const db = database(env.DB);
  if (credential.kind === "session") return sessionGrant(db, credential.hash, orgId, now);
  if (
    [env.ADMIN_TOKEN, env.DEMO_TOKEN].some((token) => token && sameText(hashSecret(token), credential.hash))
  ) {
    return {
      actor: { kind: "backoffice-token" },
      orgId,
      role: await backofficeRole(db, orgId),
      backoffice: true,
    };
  }
  return tokenGrant(db, credential.hash, orgId);
}
