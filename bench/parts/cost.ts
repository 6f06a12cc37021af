// Prices the operations that a test counts over a sensor's day, which needs a clock that it can move.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "#cli/project.ts";
import { goalTable, type Part, table } from "../report.ts";

const FLEETS = [100, 10_000, 1_000_000];
const DAYS_A_MONTH = 30;
const PLAN_DOLLARS = 5;
const MILLION = 1e6;
const GB = 1e9;

// These cannot be counted on one machine, and are assumed.
const CPU_MS_A_REPORT = 1;
const SECONDS_AN_OBJECT_REQUEST = 0.02;
const OBJECT_GB = 0.128;

type Day = Record<
  | "reports"
  | "alarms"
  | "hubCalls"
  | "rowsWritten"
  | "rowsRead"
  | "chunks"
  | "chunkBytes"
  | "rollupBytes"
  | "points",
  number
>;

/** Cloudflare's list prices on the Workers Paid plan: `dollars` for each `unit` beyond what is `included`. */
interface Item {
  name: string;
  /** One sensor's use in a month. */
  use: number;
  dollars: number;
  unit: number;
  included: number;
}

async function countDay(): Promise<Day> {
  const folder = mkdtempSync(join(tmpdir(), "spanwatch-bench-"));
  const path = join(folder, "results.json");
  try {
    const args = ["run", "durable-objects/device/cost.test.ts", "--reporter=json", `--outputFile=${path}`];
    await promisify(execFile)("vitest", args, { cwd: ROOT });
    const results: { testResults: [{ assertionResults: [{ meta: { day: Day } }] }] } = JSON.parse(
      readFileSync(path, "utf8"),
    );
    return results.testResults[0].assertionResults[0].meta.day;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function itemsOf(day: Day): Item[] {
  const objectRequests = day.reports + day.alarms + day.hubCalls;
  const counted = (name: string, aDay: number, dollars: number, includedMillions: number): Item => ({
    name,
    use: aDay * DAYS_A_MONTH,
    dollars,
    unit: MILLION,
    included: includedMillions * MILLION,
  });
  const stored = (name: string, bytes: number, dollars: number, includedGb: number): Item => ({
    name,
    use: bytes,
    dollars,
    unit: GB,
    included: includedGb * GB,
  });
  return [
    counted("rows written", day.rowsWritten, 1, 50),
    counted("rows read", day.rowsRead, 0.001, 25_000),
    counted("Worker requests", day.reports, 0.3, 10),
    counted("object requests and alarms", objectRequests, 0.15, 1),
    counted("R2 writes", day.chunks, 4.5, 1),
    counted("Analytics Engine points", day.points, 0.25, 10),
    stored("bytes in R2, after a year", 365 * day.chunkBytes, 0.015, 10),
    stored("bytes in objects, after a year", 365 * day.rollupBytes + 9 * day.chunkBytes, 0.2, 5),
    counted("Worker CPU, ms (assumed)", day.reports * CPU_MS_A_REPORT, 0.02, 30),
    counted("object time, GB-s (assumed)", objectRequests * SECONDS_AN_OBJECT_REQUEST * OBJECT_GB, 12.5, 0.4),
  ];
}

function dollarsFor({ use, dollars, unit, included }: Item, sensors: number): number {
  return (Math.max(0, use * sensors - included) / unit) * dollars;
}

export default {
  title: "Cost",
  async run() {
    const day = await countDay();
    const items = itemsOf(day);
    const totals = FLEETS.map((sensors) =>
      items.reduce((sum, item) => sum + dollarsFor(item, sensors), PLAN_DOLLARS),
    );
    return [
      goalTable([
        { measure: "rows written a report, over a day", value: day.rowsWritten / day.reports, atMost: 2.2 },
      ]),
      table(
        ["a month", "one sensor's use", ...FLEETS.map((sensors) => `$ for ${sensors.toLocaleString("en")}`)],
        [
          ...items.map((item) => [
            item.name,
            item.use,
            ...FLEETS.map((sensors) => dollarsFor(item, sensors)),
          ]),
          ["total, with the plan's $5", "", ...totals],
        ],
      ),
    ];
  },
} satisfies Part;
