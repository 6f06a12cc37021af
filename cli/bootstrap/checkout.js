import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = join(fileURLToPath(import.meta.url), "../../..");

/** False once installed as a package, which comes built, and without the lock file and the tools. */
export const IS_CHECKOUT = existsSync(join(ROOT, "package-lock.json"));
