// The Worker without its pages, which tests inside the runtime load.
import type { Env } from "#platform/env.ts";
import type { Job } from "#platform/jobs.ts";
import { createApi } from "./api/api.ts";
import { consume } from "./jobs/consume.ts";

export * from "./objects.ts";

export default { fetch: createApi().fetch, queue: consume } satisfies ExportedHandler<Env, Job>;
