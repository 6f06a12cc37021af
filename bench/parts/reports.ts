// One report a request, from 32 sensors at once. The systems take turns, so that a busy moment is shared.
import { join } from "node:path";
import { MINUTE } from "#domain/time.ts";
import { send } from "../http.ts";
import { requirePeers, startInflux, startVictoria } from "../peers.ts";
import { figure, goalTable, type Part, table } from "../report.ts";
import { type Server, startServer } from "../server.ts";
import { type BenchDevice, type Spanwatch, startSpanwatch } from "../spanwatch.ts";
import { median, throughput } from "../timing.ts";
import { fieldSet, sensorReports } from "../workload.ts";

const CONNECTIONS = 32;
const ROUNDS = 5;
const ROUND_MS = 1200;

type Post = (lane: number) => Promise<unknown>;

function startFloor(): Promise<Server> {
  return startServer((port, folder) => ({
    command: process.execPath,
    args: [join(import.meta.dirname, "../floor.ts"), String(port), folder],
    readyPath: "/",
  }));
}

async function addWatchedDevice(server: Spanwatch): Promise<BenchDevice> {
  const device = await server.addDevice();
  const rules = [
    { type: "threshold", config: { fields: ["temperature"], thresholds: [{ min: 100, target: "alert" }] } },
    { type: "deadman", config: { after_seconds: 600 } },
  ];
  for (const rule of rules) {
    await server.api.call("POST", "/v1/alert_settings", {
      entity: "device",
      entity_id: device.less_id,
      ...rule,
    });
  }
  return device;
}

/** Each report is recent and newer than the last, so that every rule is evaluated. */
function reportTexts(): { json: () => string; line: (lane: number) => string } {
  let time = Date.now() - 60 * MINUTE;
  const reports = [...sensorReports(time - 60 * MINUTE, time)];
  const members = reports.map(({ values }) => JSON.stringify(values).slice(1));
  const fieldSets = reports.map(fieldSet);
  return {
    json: () => `{"time":${++time},${members[time % reports.length]}`,
    line: (lane) => `sensor,less_id=${lane} ${fieldSets[++time % reports.length]} ${time}`,
  };
}

async function ratesOf(systems: Post[]): Promise<number[]> {
  const rates = systems.map((): number[] => []);
  for (const post of systems) await throughput(CONNECTIONS, 2 * ROUND_MS, post);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, post] of systems.entries())
      rates[index]?.push(await throughput(CONNECTIONS, ROUND_MS, post));
  }
  return rates.map(median);
}

export default {
  title: "Single reports",
  async run() {
    requirePeers();
    await using server = await startSpanwatch();
    await using floor = await startFloor();
    await using influx = await startInflux();
    await using victoria = await startVictoria();
    const devices: BenchDevice[] = [];
    while (devices.length < CONNECTIONS) devices.push(await addWatchedDevice(server));

    const { json, line } = reportTexts();
    const [ours = NaN, bare = NaN] = await ratesOf([
      (lane) => send(`${devices[lane]?.url}/telemetry`, { body: json(), token: devices[lane]?.key }),
      (lane) => send(`${floor.url}/${lane}`, { body: json() }),
    ]);
    const peers = await ratesOf(
      [influx, victoria].map((peer) => (lane) => send(peer.writeUrl, { body: line(lane) })),
    );
    const against = (rate: number): string => peers.map((peer) => figure(rate / peer)).join(" and ");
    return [
      table(
        ["", "Spanwatch", "bare insert", "InfluxDB", "VictoriaMetrics"],
        [[`reports a second, ${CONNECTIONS} connections`, ours, bare, ...peers]],
      ),
      goalTable([
        { measure: "with rules on, speed against a bare insert", value: ours / bare, atLeast: 0.7 },
      ]),
      `Against InfluxDB and VictoriaMetrics, Spanwatch has ${against(ours)} times their speed, and the bare insert ${against(bare)}.`,
    ];
  },
} satisfies Part;
