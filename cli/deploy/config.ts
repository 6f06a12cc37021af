import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { ROOT } from "../project.ts";
import type { Jurisdiction } from "./account.ts";

const builtConfigSchema = z.looseObject({
  name: z.string(),
  assets: z.looseObject({}),
  d1_databases: z.tuple([z.looseObject({ database_name: z.string() })]),
  r2_buckets: z.tuple([z.looseObject({ bucket_name: z.string() })]),
  queues: z.looseObject({ consumers: z.array(z.looseObject({ queue: z.string() })) }),
});
export type BuiltConfig = z.infer<typeof builtConfigSchema>;

export interface Target {
  publicUrl: string;
  jurisdiction: Jurisdiction;
  databaseId: string;
}

/** wrangler.toml, as the build has resolved it. */
export function readBuiltConfig(): BuiltConfig {
  return builtConfigSchema.parse(JSON.parse(readFileSync(join(ROOT, "build/server/wrangler.json"), "utf8")));
}

export function configFor(built: BuiltConfig, { publicUrl, jurisdiction, databaseId }: Target): object {
  // These four tell where the build came from, and mean nothing in a file that stands alone.
  const { configPath: _a, userConfigPath: _b, topLevelName: _c, definedEnvironments: _d, ...config } = built;
  const { hostname } = new URL(publicUrl);
  const onWorkersDev = hostname.endsWith(".workers.dev");
  return {
    ...config,
    main: join(ROOT, "build/server/index.js"),
    assets: { ...built.assets, directory: join(ROOT, "build/client") },
    workers_dev: onWorkersDev,
    preview_urls: false,
    routes: onWorkersDev ? [] : [{ pattern: hostname, custom_domain: true }],
    vars: { PUBLIC_URL: publicUrl },
    secrets: { required: ["SECRET_KEY", "JURISDICTION"] },
    d1_databases: [
      { ...built.d1_databases[0], database_id: databaseId, migrations_dir: join(ROOT, "migrations") },
    ],
    r2_buckets: [{ ...built.r2_buckets[0], ...(jurisdiction === "eu" && { jurisdiction }) }],
  };
}
