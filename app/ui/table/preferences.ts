import { PAGE_SIZES, type TableQuery } from "./table-query.ts";

const STORAGE_KEY = "tables";

type Stored = Record<
  string,
  { qtyRows?: unknown; sortOrder?: { name?: unknown; direction?: unknown } } | undefined
>;

/** Storage can be blocked, full or damaged. A table then works without its preferences. */
function attempt<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch (error) {
    console.warn("The tables' preferences are not available.", error);
    return undefined;
  }
}

function stored(): Stored {
  return attempt((): Stored => ({ ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}") })) ?? {};
}

export function recall(table: string, sortable: string[]): Partial<TableQuery> {
  const { qtyRows, sortOrder } = stored()[table] ?? {};
  const size = PAGE_SIZES.find((offered) => offered === qtyRows);
  const sort = sortable.find((key) => key === sortOrder?.name);
  return {
    ...(size && { size }),
    ...(sort && { sort, direction: sortOrder?.direction === "desc" ? "desc" : "asc" }),
  };
}

export function remember(table: string, { size, sort, direction }: TableQuery): void {
  const tables = { ...stored(), [table]: { qtyRows: size, sortOrder: { name: sort, direction } } };
  attempt(() => localStorage.setItem(STORAGE_KEY, JSON.stringify(tables)));
}
