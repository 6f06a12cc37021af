import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import type { Env } from "./env.ts";
import { sign } from "./secrets.ts";

const VERSION = "aes1";
const CIPHER = "aes-256-gcm";

/** A key for each owner, so that a value copied into another's row does not open. */
function keyFor(env: Env, owner: string): Buffer {
  return Buffer.from(sign(env, "encryption", owner), "base64url");
}

export function encrypt(env: Env, owner: string, plain: Uint8Array): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, keyFor(env, owner), nonce);
  const sealed = Buffer.concat([cipher.update(plain), cipher.final()]);
  return [VERSION, ...[nonce, sealed, cipher.getAuthTag()].map((part) => part.toString("base64url"))].join(
    "$",
  );
}

export function decrypt(env: Env, owner: string, stored: string): Uint8Array {
  const [version, ...parts] = stored.split("$");
  const [nonce, sealed, tag] = parts.map((part) => Buffer.from(part, "base64url"));
  if (version !== VERSION || !nonce || !sealed || !tag)
    throw new Error("An encrypted value has an unknown format.");
  const decipher = createDecipheriv(CIPHER, keyFor(env, owner), nonce, { authTagLength: 16 });
  decipher.setAuthTag(tag);
  return Buffer.concat([decipher.update(sealed), decipher.final()]);
}
