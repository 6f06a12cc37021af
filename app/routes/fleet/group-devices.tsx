import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { z } from "zod";
import { type FleetPage, type FleetQuery, readFleetQuery } from "#domain/fleet.ts";
import type { MapDevice } from "#domain/grid/map-data.ts";
import { deviceListSchema } from "#domain/group.ts";
import { readFleet } from "#services/fleet/read.ts";
import { drawDevices } from "#services/grid/draw.ts";
import { changeGroupMembers } from "#services/group/change-members.ts";
import { getGroup } from "#services/group/get.ts";
import { useLiveFleet } from "../../features/fleet/use-live-fleet.ts";
import { GroupMembers } from "../../features/group/group-members.tsx";
import { DevicesMap } from "../../features/map/devices-map.tsx";
import { useT } from "../../i18n/use-t.ts";
import { act, type ActionAnswer, submit } from "../../routing/act.server.ts";
import { load } from "../../routing/load.server.ts";
import { Section } from "../../ui/section.tsx";
import type { Route } from "./+types/group-devices";

export function loader(
  args: Route.LoaderArgs,
): Promise<{ query: FleetQuery; fleet: FleetPage; placed: MapDevice[] }> {
  return load(args, async (caller) => {
    const group = await getGroup(caller, args.params.groupId);
    const query = { ...readFleetQuery(args.url), in_group: group.id };
    const [fleet, placed] = await Promise.all([
      readFleet(caller, query),
      drawDevices(caller, group.device_list),
    ]);
    return { query, fleet, placed };
  });
}

export function action(args: Route.ActionArgs): Promise<ActionAnswer> {
  const change = (kind: "added" | "removed"): ReturnType<typeof submit> =>
    submit(
      z.object({ device_list: deviceListSchema.min(1) }),
      (caller, { device_list }) => changeGroupMembers(caller, args.params.groupId, kind, device_list),
      { toast: `groups.${kind}` },
    );
  return act(args, { add: change("added"), remove: change("removed") });
}

export default function GroupDevices({
  loaderData: { query, fleet, placed },
}: Route.ComponentProps): ReactNode {
  const t = useT();
  useLiveFleet();
  return (
    <Stack>
      <GroupMembers fleet={fleet} query={query} />
      {placed.length > 0 && (
        <Section title={t("nav.map")}>
          <DevicesMap devices={placed} />
        </Section>
      )}
    </Stack>
  );
}
