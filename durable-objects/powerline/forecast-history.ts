import { deflateSync, inflateSync } from "node:zlib";
import type { ForecastHour } from "#domain/ratings/rating.ts";
import { startOfHour } from "#domain/ratings/weather.ts";

/** The first forecast issued in each hour, as deflated JSON. Rows are only ever added. */
export class ForecastHistory {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
    sql.exec("CREATE TABLE IF NOT EXISTS line_forecasts (hour INTEGER PRIMARY KEY, forecast BLOB NOT NULL)");
  }

  add(now: number, forecast: ForecastHour[]): void {
    const hour = startOfHour(now);
    if (this.#sql.exec("SELECT 1 FROM line_forecasts WHERE hour = ?", hour).toArray().length > 0) return;
    this.#sql.exec("INSERT INTO line_forecasts VALUES (?, ?)", hour, deflateSync(JSON.stringify(forecast)));
  }

  /** By the hour of issue, from the one that holds `from` to the one that holds `to`. */
  *issued(from: number, to: number): Generator<[number, ForecastHour[]]> {
    const rows = this.#sql.exec<{ hour: number; forecast: ArrayBuffer }>(
      "SELECT hour, forecast FROM line_forecasts WHERE hour BETWEEN ? AND ?",
      startOfHour(from),
      to,
    );
    for (const { hour, forecast } of rows) yield [hour, JSON.parse(inflateSync(forecast).toString())];
  }

  destroy(): void {
    this.#sql.exec("DELETE FROM line_forecasts");
  }
}
