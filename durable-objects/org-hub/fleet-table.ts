import type { DeviceSummary, FleetPage, FleetQuery } from "#domain/fleet.ts";
import { REPORTING_STATUSES, type ReportingStatus } from "#domain/reporting-status.ts";
import { searchForm } from "#domain/search.ts";
import type { FleetScope } from "#platform/objects/org-hub.ts";

const SCHEMA = `CREATE TABLE IF NOT EXISTS fleet (
  id TEXT PRIMARY KEY, sequence REAL NOT NULL, less_id INTEGER, name TEXT, device_type TEXT,
  status TEXT, battery REAL, summary TEXT
) WITHOUT ROWID`;

const IN_SCOPE = `WITH scope AS (
  SELECT *, less_id IN (SELECT value FROM json_each(?1)) AS triggered FROM fleet
  WHERE summary IS NOT NULL
    AND (?2 IS NULL OR less_id IN (SELECT value FROM json_each(?2)))
    AND less_id NOT IN (SELECT value FROM json_each(?3)))`;

const MATCHES = "(instr(name, ?4) OR instr(less_id, ?4)) AND (?5 IS NULL OR status = ?5)";

const SORT_KEYS: Record<FleetQuery["sort"], string> = {
  name: "name",
  lessId: "less_id",
  deviceType: "device_type",
  status: `instr(',${REPORTING_STATUSES.join(",")},', ',' || status || ',')`,
  battery: "battery",
  triggered: "triggered",
};

/** The last summary of each of the organisation's devices. */
export class FleetTable {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
    sql.exec(SCHEMA);
  }

  /** Returns whether the device's status changed. */
  record(summary: DeviceSummary, sequence: number): boolean {
    const [known] = this.#sql
      .exec<{ sequence: number; status: string | null }>(
        "SELECT sequence, status FROM fleet WHERE id = ?",
        summary.id,
      )
      .toArray();
    if (known && known.sequence > sequence) return false;
    this.#sql.exec(
      "INSERT OR REPLACE INTO fleet VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      summary.id,
      sequence,
      summary.lessId,
      searchForm(summary.name),
      summary.deviceType,
      summary.status,
      summary.battery,
      JSON.stringify(summary),
    );
    return (known?.status ?? "inactive") !== summary.status;
  }

  /** Leaves a row that outranks any summary still on its way. */
  forget(deviceId: string): void {
    this.#sql.exec("INSERT OR REPLACE INTO fleet (id, sequence) VALUES (?, ?)", deviceId, Number.MAX_VALUE);
  }

  summaries(deviceIds?: string[]): DeviceSummary[] {
    const all = "SELECT summary FROM fleet WHERE summary IS NOT NULL";
    const rows = deviceIds
      ? this.#sql.exec<{ summary: string }>(
          `${all} AND id IN (SELECT value FROM json_each(?))`,
          JSON.stringify(deviceIds),
        )
      : this.#sql.exec<{ summary: string }>(all);
    return rows.toArray().map((row) => JSON.parse(row.summary));
  }

  page(query: FleetQuery, { triggered, only, except = [] }: FleetScope): FleetPage {
    const filter = [
      JSON.stringify(triggered),
      only ? JSON.stringify(only) : null,
      JSON.stringify(except),
      searchForm(query.search),
      query.status ?? null,
    ];
    const counts = this.#sql
      .exec<{ status: ReportingStatus; total: number; triggered: number; matching: number }>(
        `${IN_SCOPE} SELECT status, count(*) AS total, sum(triggered) AS triggered, sum(${MATCHES}) AS matching
         FROM scope GROUP BY status`,
        ...filter,
      )
      .toArray();
    const sum = (column: "total" | "triggered" | "matching"): number =>
      counts.reduce((total, row) => total + row[column], 0);
    const page = Math.max(1, Math.min(query.page, Math.ceil(sum("matching") / query.size)));
    const rows = this.#sql.exec<{ summary: string; triggered: number }>(
      `${IN_SCOPE} SELECT summary, triggered FROM scope WHERE ${MATCHES}
       ORDER BY ${SORT_KEYS[query.sort]} ${query.direction === "asc" ? "ASC" : "DESC"} NULLS LAST, name, less_id
       LIMIT ?6 OFFSET ?7`,
      ...filter,
      query.size,
      (page - 1) * query.size,
    );
    return {
      rows: rows.toArray().map((row) => ({ ...JSON.parse(row.summary), triggered: row.triggered === 1 })),
      page,
      matching: sum("matching"),
      total: sum("total"),
      triggered: sum("triggered"),
      byStatus: Object.fromEntries(counts.map((row) => [row.status, row.total])),
    };
  }
}
