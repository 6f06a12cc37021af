import type { Env } from "#platform/env.ts";
import type { Job } from "#platform/jobs.ts";
import { createApi } from "./api/api.ts";
import { consume } from "./jobs/consume.ts";
import { servePage } from "./pages.ts";

export * from "./objects.ts";

export default { fetch: createApi(servePage).fetch, queue: consume } satisfies ExportedHandler<Env, Job>;
