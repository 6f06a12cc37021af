import { SimpleGrid, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { type FleetPage, type FleetQuery, readFleetQuery } from "#domain/fleet.ts";
import type { GroupSummary } from "#domain/group.ts";
import { readFleet } from "#services/fleet/read.ts";
import { summariseGroups } from "#services/group/summarise.ts";
import { FleetPies } from "../../features/fleet/fleet-pies.tsx";
import { FleetTable } from "../../features/fleet/fleet-table.tsx";
import { NoDevices } from "../../features/fleet/no-devices.tsx";
import { useLiveFleet } from "../../features/fleet/use-live-fleet.ts";
import { GroupList } from "../../features/group/group-list.tsx";
import { FleetTrend } from "../../features/plots/fleet-trend.tsx";
import { useT } from "../../i18n/use-t.ts";
import { load } from "../../routing/load.server.ts";
import { PageHeader } from "../../ui/page-header.tsx";
import { Section } from "../../ui/section.tsx";
import type { Route } from "./+types/overview";

export function loader(
  args: Route.LoaderArgs,
): Promise<{ query: FleetQuery; fleet: FleetPage; groups: GroupSummary[] }> {
  return load(args, async (caller) => {
    const query = readFleetQuery(args.url);
    const [fleet, groups] = await Promise.all([readFleet(caller, query), summariseGroups(caller)]);
    return { query, fleet, groups };
  });
}

export default function Overview({ loaderData: { query, fleet, groups } }: Route.ComponentProps): ReactNode {
  const t = useT();
  useLiveFleet();
  return (
    <>
      <PageHeader title={t("nav.overview")} />
      <Stack>
        {fleet.total > 0 && (
          <SimpleGrid minColWidth={320} autoFlow="auto-fit">
            <FleetPies fleet={fleet} />
            <GroupList groups={groups} />
          </SimpleGrid>
        )}
        <Section title={t("fleet.devices")}>
          <FleetTable fleet={fleet} query={query} empty={<NoDevices />} />
        </Section>
        {fleet.total > 0 && <FleetTrend />}
      </Stack>
    </>
  );
}
