// docs/storage.md describes these. Each is keyed by its primary key alone: an index entry is a billed row.
const TABLES = {
  series_head: "(id INTEGER PRIMARY KEY, version INTEGER, generation INTEGER, state TEXT)",
  series_log:
    "(slot INTEGER PRIMARY KEY, generation INTEGER, arrival REAL, note TEXT, fields TEXT, data BLOB)",
  series_parts:
    "(id INTEGER PRIMARY KEY, first INTEGER, last INTEGER, cells INTEGER, due INTEGER, data BLOB)",
  series_chunks:
    "(first INTEGER PRIMARY KEY, last INTEGER, revision INTEGER, reports INTEGER, fields INTEGER, bytes INTEGER, checksum INTEGER, data BLOB)",
  series_replaced: "(first INTEGER, revision INTEGER, due INTEGER)",
  series_rollups:
    "(field TEXT, step INTEGER, page INTEGER, data BLOB, PRIMARY KEY (field, step, page)) WITHOUT ROWID",
};

const CREATE_ALL = Object.entries(TABLES)
  .map(([name, columns]) => `CREATE TABLE IF NOT EXISTS ${name} ${columns}`)
  .join(";");

export function createTables(sql: SqlStorage): void {
  sql.exec(CREATE_ALL);
}

export function emptyTables(sql: SqlStorage): void {
  for (const name of Object.keys(TABLES)) sql.exec(`DELETE FROM ${name}`);
}
