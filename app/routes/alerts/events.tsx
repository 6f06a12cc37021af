import { Card } from "@mantine/core";
import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { LoggedEvent } from "#domain/alerts/alert.ts";
import type { Page } from "#domain/paging.ts";
import { EventsTable } from "../../features/alerts/events-table.tsx";
import { loadEvents, scopeOf } from "../../features/alerts/scope.server.ts";
import { useRefreshOn } from "../../live/use-live.ts";
import { load, type RouteArgs } from "../../routing/load.server.ts";
import { useAddress } from "../../ui/use-address.ts";

export function loader(args: RouteArgs): Promise<Page<LoggedEvent>> {
  return load(args, (caller) => loadEvents(caller, args, scopeOf(args)));
}

export default function EventsLog(): ReactNode {
  const [, changeAddress] = useAddress();
  useRefreshOn((message) => message.type === "alert");
  return (
    <Card>
      <EventsTable
        events={useLoaderData<Page<LoggedEvent>>()}
        onMore={(limit) => changeAddress({ limit })}
        whole
      />
    </Card>
  );
}
