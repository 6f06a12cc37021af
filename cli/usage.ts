/** Adds the command's options to whatever `read` finds wrong with its arguments. */
export function withUsage<Options>(usage: string, read: () => Options): Options {
  try {
    return read();
  } catch (error) {
    throw new Error(`${error instanceof Error ? error.message : ""}\nOptions: ${usage}`, { cause: error });
  }
}
