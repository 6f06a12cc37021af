// npm run bench -- [part…]: runs the files of parts/, and prints Markdown. Progress goes to stderr.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { basename, join } from "node:path";
import { stop, superviseChildren } from "#cli/lifetime.ts";
import { figure, type Part } from "./report.ts";

const PARTS = join(import.meta.dirname, "parts");

function chosenParts(asked: string[]): string[] {
  const names = readdirSync(PARTS).map((file) => basename(file, ".ts"));
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Error(`There is no part "${unknown}". Parts: ${names.join(", ")}.`);
  return asked.length > 0 ? asked : names;
}

/** A part that fails is reported, and stops no other. */
async function runPart(name: string): Promise<boolean> {
  const { default: part }: { default: Part } = await import(join(PARTS, `${name}.ts`));
  console.log(`\n## ${part.title}\n`);
  const start = performance.now();
  try {
    console.log((await part.run()).join("\n\n"));
    console.error(`(${name} took ${figure((performance.now() - start) / 1000)} s)`);
    return true;
  } catch (error) {
    console.log(`Failed: ${error instanceof Error ? error.message : String(error)}`);
    console.error(error);
    return false;
  }
}

superviseChildren();
let succeeded = true;
try {
  const names = chosenParts(process.argv.slice(2));
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${figure(totalmem() / 2 ** 30)} GB`;
  console.log(`${machine}, Node ${process.versions.node}; load ${figure(loadavg()[0] ?? 0)} at the start.`);
  for (const name of names) succeeded = (await runPart(name)) && succeeded;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  succeeded = false;
}
await stop(succeeded ? 0 : 1);
