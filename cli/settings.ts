import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { readJsonFile, writeJsonFile } from "./data-folder.ts";
import type { ServeOptions } from "./options.ts";

/** Environment variables that reach the Worker as they are; docs/configuration.md describes each. */
const PASSED_ON = [
  "ADMIN_TOKEN",
  "OPERATOR_NAME",
  "MAIL_FROM",
  "CLIENT_ADDRESS_HEADER",
  "GOOGLE_CLIENT_ID",
  "GOOGLE_CLIENT_SECRET",
  "GOOGLE_ISSUER",
  "MICROSOFT_CLIENT_ID",
  "MICROSOFT_CLIENT_SECRET",
  "MICROSOFT_ISSUER",
  "ALLOW_PRIVATE_WEBHOOKS",
  "TWILIO_ACCOUNT_SID",
  "TWILIO_AUTH_TOKEN",
  "TWILIO_FROM",
  "TWILIO_URL",
  "INGEST_REQUESTS_PER_MINUTE",
  "WEATHER_URL",
  "WEATHER_API_KEY",
  "BASEMAP_KEY",
  "ANALYTICS_SQL_URL",
  "ANALYTICS_TOKEN",
];

interface Secrets {
  secret_key: string;
  admin_email: string;
  /** Kept only if it was generated here. */
  admin_password?: string;
}

export interface Settings {
  variables: Record<string, string>;
  adminEmail: string;
  signInHint: string;
}

export function randomSecret(bytes: number): string {
  return randomBytes(bytes).toString("base64url");
}

function loadSecrets(dataFolder: string): Secrets {
  const path = join(dataFolder, "secrets.json");
  const kept = readJsonFile<Secrets>(path);
  if (kept) return kept;
  const secrets = {
    secret_key: randomSecret(32),
    admin_email: process.env.ADMIN_EMAIL || "admin@example.com",
    admin_password: process.env.ADMIN_PASSWORD ? undefined : randomBytes(10).toString("hex"),
  };
  writeJsonFile(path, secrets);
  return secrets;
}

function publicUrl(options: ServeOptions): string {
  const url = process.env.PUBLIC_URL || options.url;
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? "")) {
    throw new Error(`PUBLIC_URL must be an address such as https://grid.example.com, not "${url}".`);
  }
  return url.replace(/\/+$/, "");
}

export function loadSettings(options: ServeOptions): Settings {
  const secrets = loadSecrets(options.dataFolder);
  const given = PASSED_ON.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []));
  return {
    variables: {
      ...Object.fromEntries(given),
      SECRET_KEY: secrets.secret_key,
      PUBLIC_URL: publicUrl(options),
      ADMIN_EMAIL: secrets.admin_email,
      ADMIN_PASSWORD: secrets.admin_password ?? process.env.ADMIN_PASSWORD ?? "",
    },
    adminEmail: secrets.admin_email,
    signInHint: secrets.admin_password
      ? `with the password ${secrets.admin_password} (unless you have changed it)`
      : "with the ADMIN_PASSWORD of the first start",
  };
}
