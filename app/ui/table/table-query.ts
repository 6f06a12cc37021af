export type Direction = "asc" | "desc";

/** Which rows a table shows. `sort` is a column's key, and pages count from 1. */
export interface TableQuery {
  search: string;
  sort: string;
  direction: Direction;
  page: number;
  size: number;
}

export const PAGE_SIZES = [5, 10, 25, 50, 100];
export const DEFAULT_PAGE_SIZE = 10;
