import { z } from "zod";
import { Problem } from "#domain/problem.ts";
import { ensureFirstAdmin } from "#services/account/ensure-first-admin.ts";
import { systemCaller } from "#services/caller.ts";
import { resumeDeliveries } from "#services/notification/resume.ts";
import { type Endpoint, endpoint } from "./endpoint.ts";

export const healthEndpoint: Endpoint = endpoint(
  {
    method: "GET",
    path: "/healthz",
    tag: "Service",
    summary: "Answers 200 once the service is ready",
    open: true,
    answer: z.object({ status: z.literal("ok") }),
  },
  async ({ caller: { env } }) => {
    const phase = (await (await env.LAUNCHER?.fetch("http://launcher/phase"))?.text()) ?? "ready";
    if (phase !== "migrating") await ensureFirstAdmin(systemCaller(env, null));
    if (phase === "seeding") await resumeDeliveries(systemCaller(env, null));
    if (phase !== "ready") throw new Problem(503, "starting", "The service is starting.", { retry_after: 1 });
    return { status: "ok" as const };
  },
);
