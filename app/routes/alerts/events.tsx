import { Card } from "@mantine/core";
import type { ReactNode } from "react";
import { useLoaderData, useSearchParams } from "react-router";
import type { LoggedEvent } from "#domain/alerts/alert.ts";
import type { Page } from "#domain/paging.ts";
import { EventsTable } from "../../features/alerts/events-table.tsx";
import { loadEvents, scopeOf } from "../../features/alerts/scope.server.ts";
import { useRefreshOn } from "../../live/use-live.ts";
import { load, type RouteArgs } from "../../routing/load.server.ts";

export function loader(args: RouteArgs): Promise<Page<LoggedEvent>> {
  return load(args, (caller) => loadEvents(caller, args, scopeOf(args)));
}

export default function EventsLog(): ReactNode {
  const [address, setAddress] = useSearchParams();
  useRefreshOn((message) => message.type === "alert");
  function showMore(limit: number): void {
    const next = new URLSearchParams(address);
    next.set("limit", String(limit));
    setAddress(next, { replace: true, preventScrollReset: true });
  }
  return (
    <Card>
      <EventsTable events={useLoaderData<Page<LoggedEvent>>()} onMore={showMore} whole />
    </Card>
  );
}
