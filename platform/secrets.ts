import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { Env } from "./env.ts";

/** The ids made before `time` sort before this, and the others after. */
export function idsFrom(prefix: string, time: number): string {
  return `${prefix}_${time.toString(36).padStart(9, "0")}`;
}

/** Unguessable, never reused, and sorting by the time it was made. */
export function newId(prefix: string): string {
  return idsFrom(prefix, Date.now()) + randomBytes(8).toString("hex");
}

export function newSecret(prefix: string): string {
  return `${prefix}_${randomBytes(32).toString("base64url")}`;
}

/** What is stored in place of a random secret. Too quick for a password. */
export function hashSecret(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

export function sameText(a: string, b: string): boolean {
  const [left, right] = [Buffer.from(a), Buffer.from(b)];
  return left.length === right.length && timingSafeEqual(left, right);
}

/** `purpose` keeps a signature made for one use from passing for another. */
export function sign(env: Env, purpose: string, text: string): string {
  if (!env.SECRET_KEY) throw new Error("SECRET_KEY is not set.");
  return createHmac("sha256", env.SECRET_KEY).update(`${purpose}\n${text}`).digest("base64url");
}
