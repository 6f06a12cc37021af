import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "./project.ts";

export interface ServeOptions {
  host: string;
  port: number;
  dataFolder: string;
  demo: boolean;
  /** Where this machine reaches the server. */
  url: string;
}

const USAGE = "Options: [--port 8787] [--host 127.0.0.1] [--data DIR] [--no-demo]";

const OPTIONS = {
  port: { type: "string", default: "8787" },
  host: { type: "string", default: "127.0.0.1" },
  data: { type: "string" },
  "no-demo": { type: "boolean", default: false },
} as const;

export function parseServeOptions(args: string[]): ServeOptions {
  try {
    const { values } = parseArgs({ args, options: OPTIONS });
    const port = Number(values.port);
    if (!Number.isInteger(port) || port < 1 || port > 65_535) {
      throw new Error(`--port must be a number from 1 to 65535, not "${values.port}".`);
    }
    const reachable = values.host === "0.0.0.0" || values.host === "::" ? "127.0.0.1" : values.host;
    return {
      host: values.host,
      port,
      // npm moves to the project's root; a relative path is meant from where it was typed.
      dataFolder: values.data ? resolve(process.env.INIT_CWD ?? ".", values.data) : join(ROOT, ".data"),
      demo: !values["no-demo"],
      url: `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`,
    };
  } catch (error) {
    throw new Error(`${error instanceof Error ? error.message : ""}\n${USAGE}`, { cause: error });
  }
}

export function requireFreePort({ host, port }: ServeOptions): Promise<void> {
  return new Promise((free, taken) => {
    const probe = createServer();
    probe.once("error", (error: NodeJS.ErrnoException) => {
      const cause = error.code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${error.code})`;
      taken(new Error(`Port ${port} on ${host} ${cause}. Choose another with: npm start -- --port N`));
    });
    probe.listen(port, host, () => probe.close(() => free()));
  });
}
