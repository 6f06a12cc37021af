// InfluxDB 1 and VictoriaMetrics, with their default settings but for addresses, logs and retention.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { spawnSync } from "node:child_process";
import { freePort } from "#testing/free-port.ts";
import { send } from "./http.ts";
import { type Server, startServer } from "./server.ts";

export interface Peer extends Server {
  /** Takes line protocol with times in ms. */
  writeUrl: string;
}

export function requirePeers(): void {
  const absent = ["influxd", "victoria-metrics"].filter((command) => spawnSync(command, ["-help"]).error);
  if (absent.length === 0) return;
  throw new Error(`${absent.join(" and ")} not found. On Debian: apt-get install influxdb victoria-metrics`);
}

export async function startInflux(): Promise<Peer> {
  const backupPort = await freePort();
  const server = await startServer((port, folder) => {
    const settings = [
      // Usage reports: the first name is upstream's, the second Debian's.
      "reporting-disabled = true",
      "reporting-enabled = false",
      `bind-address = "127.0.0.1:${backupPort}"`,
      `[meta]\ndir = "${folder}/meta"`,
      `[data]\ndir = "${folder}/data"\nwal-dir = "${folder}/wal"\nquery-log-enabled = false`,
      "[monitor]\nstore-enabled = false",
      `[http]\nbind-address = "127.0.0.1:${port}"\nlog-enabled = false`,
    ];
    const path = join(folder, "influxdb.conf");
    writeFileSync(path, settings.join("\n"));
    return { command: "influxd", args: ["run", "-config", path], readyPath: "/ping" };
  });
  await send(`${server.url}/query?q=CREATE+DATABASE+bench`, { body: "" });
  return { ...server, writeUrl: `${server.url}/write?db=bench&precision=ms` };
}

export async function startVictoria(): Promise<Peer> {
  const server = await startServer((port, folder) => ({
    command: "victoria-metrics",
    args: [
      `-httpListenAddr=127.0.0.1:${port}`,
      `-storageDataPath=${folder}`,
      "-retentionPeriod=2y",
      "-loggerLevel=ERROR",
    ],
    readyPath: "/health",
  }));
  return { ...server, writeUrl: `${server.url}/write?precision=ms` };
}
