import { AsyncLocalStorage } from "node:async_hooks";

export type LogFields = Record<string, string | number | boolean | null | undefined>;

const requestIds = new AsyncLocalStorage<string>();

/** Whatever `work` logs, however deep, carries one new id. */
export function withRequestId<Result>(work: () => Result): Result {
  return requestIds.run(crypto.randomUUID(), work);
}

/** Empty in an object, whose alarms belong to no request. */
export function requestId(): string {
  return requestIds.getStore() ?? "";
}

/** All that follows an address's host: a chat's hook is its path, and a weather key is in the query. */
const ADDRESS = /\b(https?:\/\/)(?:[^\s/@]*@)?([^\s/?#]+)\S*/g;
/** Every key, token, link and hash made here ends in 32 bytes of base64url; ids are shorter. */
const SECRET = /[\w-]{43,}/g;

function withoutSecrets(_name: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(ADDRESS, "$1$2").replace(SECRET, "[secret]") : value;
}

function line(level: string, event: string, fields: LogFields): string {
  const entry = { time: new Date().toISOString(), level, event, request_id: requestId() || undefined };
  return JSON.stringify({ ...entry, ...fields }, withoutSecrets);
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A failed query's own message lists its parameters, which can be secret; its cause does not.
  if ("params" in error && error.cause !== undefined) return describe(error.cause);
  return error.stack ?? error.message;
}

export function logInfo(event: string, fields: LogFields): void {
  console.log(line("info", event, fields));
}

export function logError(event: string, error: unknown, fields: LogFields = {}): void {
  console.error(line("error", event, { ...fields, error: describe(error) }));
}

/** For a step that something else will make up for: a failure is logged, and gives `undefined`. */
export async function attempt<Result>(
  event: string,
  step: () => Promise<Result>,
  fields: LogFields = {},
): Promise<Result | undefined> {
  try {
    return await step();
  } catch (error) {
    logError(event, error, fields);
    return undefined;
  }
}
