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
import { listGroupSensors, type Sensor } from "#services/group/list-sensors.ts";
import { useLiveFleet } from "../../features/fleet/use-live-fleet.ts";
import { GroupMembers } from "../../features/group/group-members.tsx";
import { useGroup } from "../../features/group/use-group.ts";
import { DevicesMap } from "../../features/map/devices-map.tsx";
import { EntityPlots } from "../../features/plots/entity-plots.tsx";
import { act, type ActionAnswer, submit } from "../../routing/act.server.ts";
import { load } from "../../routing/load.server.ts";
import type { Route } from "./+types/group-devices";

export function loader(
  args: Route.LoaderArgs,
): Promise<{ query: FleetQuery; fleet: FleetPage; placed: MapDevice[]; sensors: Sensor[] }> {
  return load(args, async (caller) => {
    const group = await getGroup(caller, args.params.groupId);
    const query = { ...readFleetQuery(args.url), in_group: group.id };
    const [fleet, placed, sensors] = await Promise.all([
      readFleet(caller, query),
      drawDevices(caller, group.device_list),
      listGroupSensors(caller, group.id),
    ]);
    return { query, fleet, placed, sensors };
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
  loaderData: { query, fleet, placed, sensors },
}: Route.ComponentProps): ReactNode {
  const group = useGroup();
  useLiveFleet();
  return (
    <Stack>
      <GroupMembers fleet={fleet} query={query} />
      {sensors.length > 0 && (
        <EntityPlots
          kind="group"
          name={group.name}
          devices={sensors}
          map={placed.length > 0 && <DevicesMap devices={placed} height="100%" />}
        />
      )}
    </Stack>
  );
}
