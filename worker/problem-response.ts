import { STATUS_CODES } from "node:http";
import { Problem } from "#domain/problem.ts";
import { logError, requestId } from "#platform/log.ts";

const DEFAULT_RETRY_SECONDS = 5;

/** `extra` adds members to the answer, such as the reports that were accepted. */
export function problemResponse({ status, code, message, params }: Problem, extra: object = {}): Response {
  const headers = new Headers({ "Content-Type": "application/problem+json", "X-Request-Id": requestId() });
  if (status === 401) headers.set("WWW-Authenticate", "Bearer");
  if (status === 429 || status === 503)
    headers.set("Retry-After", String(params.retry_after ?? DEFAULT_RETRY_SECONDS));
  const body = {
    type: "about:blank",
    title: STATUS_CODES[status],
    status,
    code,
    detail: message,
    params,
    ...extra,
  };
  return new Response(JSON.stringify(body), { status, headers });
}

/** What is not a refusal is nearly always a store that failed, and 503 makes senders try again. */
export function asProblem(error: unknown, request: Request): Problem {
  if (error instanceof Problem) return error;
  logError("request.failed", error, { method: request.method, path: new URL(request.url).pathname });
  return new Problem(
    503,
    "unavailable",
    `The request could not be completed; try again. Log entry: ${requestId()}.`,
  );
}
