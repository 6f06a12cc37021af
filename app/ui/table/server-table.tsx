import { useDebouncedCallback } from "@mantine/hooks";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useAddress } from "../use-address.ts";
import { recall, remember } from "./preferences.ts";
import type { TableQuery } from "./table-query.ts";
import { sortableKeys, type TableProps, TableView } from "./table-view.tsx";

interface ServerTableProps<Row> extends TableProps<Row> {
  /** What `rows` answers. */
  query: TableQuery;
  /** Rows on all pages. */
  matching: number;
  /** By default the query goes into the address, as search, sort, direction, page and size, for the loader. */
  onQuery?: (query: TableQuery) => void;
  rememberAs?: string;
  onCsv?: () => void;
}

const TYPING_PAUSE_MS = 200;

/** A table that is given one page at a time. */
export function ServerTable<Row>({ query, onQuery, rememberAs, ...table }: ServerTableProps<Row>): ReactNode {
  const [address, changeAddress] = useAddress();
  const [search, setSearch] = useState(query.search);

  function ask(next: TableQuery): void {
    if (onQuery) return onQuery(next);
    changeAddress({
      search: next.search,
      sort: next.sort,
      direction: next.direction,
      page: next.page,
      size: next.size,
    });
  }
  const askAfterTyping = useDebouncedCallback(ask, TYPING_PAUSE_MS);

  const restore = useEffectEvent(() => {
    if (!rememberAs || address.has("sort")) return;
    const preferred = { ...query, ...recall(rememberAs, sortableKeys(table.columns)) };
    if (JSON.stringify(preferred) !== JSON.stringify(query)) ask(preferred);
  });
  useEffect(() => restore(), []);

  function change(next: TableQuery): void {
    setSearch(next.search);
    if (rememberAs) remember(rememberAs, next);
    if (next.search === search) ask(next);
    else askAfterTyping(next);
  }

  return <TableView {...table} query={{ ...query, search }} onQuery={change} />;
}
