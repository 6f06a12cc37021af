import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";

export interface Outcome {
  ok: boolean;
  stdout: string;
  stderr: string;
}

export type RunWrangler = (args: string[], folder: string) => Promise<Outcome>;

/** Without a terminal, wrangler asks nothing. */
export const runWrangler: RunWrangler = (args, folder) => {
  const program = fileURLToPath(new URL("bin/wrangler.js", import.meta.resolve("wrangler/package.json")));
  return new Promise((resolve) => {
    execFile(process.execPath, [program, ...args], { cwd: folder, maxBuffer: Infinity }, (error, out, err) =>
      resolve({ ok: !error, stdout: stripVTControlCharacters(out), stderr: stripVTControlCharacters(err) }),
    ).stdin?.end();
  });
};

/** Wrangler at work in a folder of its own, where it finds no configuration but the one made for it. */
export class Wrangler {
  readonly folder: string;
  readonly #run: RunWrangler;

  constructor(run: RunWrangler, folder: string) {
    this.#run = run;
    this.folder = folder;
  }

  async call(args: string[]): Promise<string> {
    return outputOf(args, await this.#run(args, this.folder));
  }

  /** Null only for the one failure that means "there is none": no other may pass for an empty account. */
  async lookUp(args: string[], absent: RegExp): Promise<string | null> {
    const outcome = await this.#run(args, this.folder);
    return !outcome.ok && absent.test(outcome.stdout + outcome.stderr) ? null : outputOf(args, outcome);
  }
}

function outputOf(args: string[], { ok, stdout, stderr }: Outcome): string {
  if (ok) return stdout;
  const said = `${stdout}\n${stderr}`.trim();
  throw new Error(`wrangler ${args.join(" ")} failed:\n${said}\nOnce that is mended, deploy again.`);
}
