import { SECOND } from "#domain/time.ts";

/** Told how far each stage is. */
export type Progress = (stage: string, done: number, total: number) => void;

/** On a terminal one line a stage, rewritten; in a log a line now and then. */
export function printProgress(): Progress {
  const { isTTY } = process.stdout;
  const every = isTTY ? SECOND / 5 : 5 * SECOND;
  let printedAt = Date.now();
  return (stage, done, total) => {
    if (done < total && Date.now() - printedAt < every) return;
    printedAt = Date.now();
    const line = `${stage}: ${done.toLocaleString("en")} of ${total.toLocaleString("en")}`;
    process.stdout.write(`${isTTY ? "\r" : ""}${line}${isTTY && done < total ? "" : "\n"}`);
  };
}
