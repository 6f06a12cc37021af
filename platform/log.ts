export type LogFields = Record<string, string | number | boolean | null | undefined>;

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A failed query's own message lists its parameters, which can be secret; its cause does not.
  if ("params" in error && error.cause !== undefined) return describe(error.cause);
  return error.stack ?? error.message;
}

export function logError(event: string, error: unknown, fields: LogFields = {}): void {
  console.error(JSON.stringify({ level: "error", event, ...fields, error: describe(error) }));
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
