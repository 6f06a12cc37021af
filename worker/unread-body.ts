import { SECOND } from "#domain/time.ts";
import { logInfo } from "#platform/log.ts";

/** Twice the largest upload. A sender that goes further, stalls or takes longer is cut off. */
const MAX_DISCARDED_BYTES = 64 * 1024 * 1024;
const LONGEST_PAUSE = SECOND;
const LONGEST_WAIT = 10 * SECOND;

async function discard(body: ReadableStream<Uint8Array>): Promise<void> {
  const reader = body.getReader();
  const deadline = Date.now() + LONGEST_WAIT;
  for (let bytes = 0; bytes <= MAX_DISCARDED_BYTES && Date.now() < deadline;) {
    const stalled = Promise.withResolvers<null>();
    const timer = setTimeout(stalled.resolve, LONGEST_PAUSE, null);
    const piece = await Promise.race([reader.read(), stalled.promise]).finally(() => clearTimeout(timer));
    if (piece?.done) return;
    if (!piece) break;
    bytes += piece.value.length;
  }
  await reader.cancel();
}

/**
 * The local runtime closes a connection whose request was answered unread, and a sender that is still writing
 * then sees a broken pipe in place of its refusal. So the rest of the body is thrown away first.
 */
export async function afterUnreadBody(
  request: Request,
  answer: Response | Promise<Response>,
): Promise<Response> {
  const response = await answer;
  // Asking for the body makes a stream of it, which a report that was taken can do without.
  if (response.ok && request.bodyUsed) return response;
  const { body, headers } = request;
  if (body === null || body.locked || Number(headers.get("Content-Length")) > MAX_DISCARDED_BYTES)
    return response;
  await discard(body).catch((error: unknown) => logInfo("request.broken_off", { cause: String(error) }));
  return response;
}
