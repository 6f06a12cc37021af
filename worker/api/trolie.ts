import { createHash } from "node:crypto";
import { z } from "zod";
import { Problem } from "#domain/problem.ts";
import {
  forecastPeriods,
  forecastSnapshotText,
  periodAmperes,
  realtimeLimits,
  SNAPSHOT_TYPES,
  snapshotHeader,
} from "#domain/ratings/trolie.ts";
import { textStream } from "#platform/text-stream.ts";
import { publishedLines } from "#services/rating/published.ts";
import { type Endpoint, endpoint } from "./endpoint.ts";

const tag = "TROLIE";

const filters = z.object({
  "transmission-facility": z.string().optional().describe("One line's resource id."),
  "monitoring-set": z.literal("default", 'the only one is "default": all published lines').optional(),
});

/** An offset's unescaped + arrives as a space. */
const instant = z
  .string()
  .transform((text) => text.replace(" ", "+"))
  .pipe(z.iso.datetime({ offset: true, error: "must be a time with a zone, such as 2026-07-15T14:00:00Z" }))
  .transform((text) => Date.parse(text))
  .optional();

const forecastFilters = filters.extend({
  "offset-period-start": instant,
  "period-end": instant,
  "static-only": z.literal("false", "a forecast of static ratings alone is not offered").optional(),
});

function requireAccepted(request: Request, type: string): void {
  const ranges = (request.headers.get("Accept") || "*/*")
    .split(",")
    .map((range) => range.split(";")[0]?.trim().toLowerCase());
  if ([type, "application/json", "application/*", "*/*"].some((served) => ranges.includes(served))) return;
  throw new Problem(406, "not_acceptable", `This is served only as ${type}.`);
}

/** The tag is weak: it stands for the limits, and not for when they were last confirmed. */
async function unlessHeld(
  request: Request,
  type: string,
  limits: unknown,
  body: () => BodyInit | Promise<BodyInit>,
): Promise<Response> {
  requireAccepted(request, type);
  const etag = `"${createHash("sha256").update(JSON.stringify(limits)).digest("base64url")}"`;
  const headers = { ETag: `W/${etag}`, "Cache-Control": "private, no-cache" };
  const held = request.headers.get("If-None-Match") ?? "";
  if (held === "*" || held.includes(etag)) return new Response(null, { status: 304, headers });
  return new Response(await body(), { headers: { ...headers, "Content-Type": type } });
}

export const trolieEndpoints: Endpoint[] = [
  endpoint(
    {
      method: "GET",
      path: "/trolie/limits/realtime-snapshot",
      tag,
      summary: "Get the published lines' present limits (ratings)",
      query: filters,
      alsoAnswers: [SNAPSHOT_TYPES.realtime],
    },
    async ({ caller, query, request }) => {
      const lines = await publishedLines(caller, query["transmission-facility"]);
      const limits = lines.map((line) => realtimeLimits(line, caller.now));
      const header = snapshotHeader(lines, `${caller.orgId}/realtime`, caller.now);
      return unlessHeld(request, SNAPSHOT_TYPES.realtime, limits, () =>
        JSON.stringify({ "snapshot-header": header, limits }),
      );
    },
  ),
  endpoint(
    {
      method: "GET",
      path: "/trolie/limits/forecast-snapshot",
      tag,
      summary: "Get the published lines' limits for 240 hours (ratings)",
      query: forecastFilters,
      alsoAnswers: [SNAPSHOT_TYPES.forecast],
    },
    async ({ caller, query, request }) => {
      const lines = await publishedLines(caller, query["transmission-facility"]);
      const periods = forecastPeriods(caller.now, query["offset-period-start"], query["period-end"]);
      const limits = [
        periods,
        lines.map((line) => [line.resourceId, periodAmperes(line, periods, caller.now)]),
      ];
      return unlessHeld(request, SNAPSHOT_TYPES.forecast, limits, () =>
        textStream(forecastSnapshotText(lines, periods, `${caller.orgId}/forecast`, caller.now)),
      );
    },
  ),
];
