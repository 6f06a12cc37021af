import type { ReactNode } from "react";
import type { MapDevice, MapGrid } from "#domain/grid/map-data.ts";
import { drawDevices, drawGrid } from "#services/grid/draw.ts";
import { sensorsOnLine } from "#services/grid/sensors.ts";
import { lineLessId } from "#services/plot/line-device.ts";
import { useLineSensors, usePowerline } from "../../features/grid/use-powerline.ts";
import { DevicesMap } from "../../features/map/devices-map.tsx";
import { EntityPlots } from "../../features/plots/entity-plots.tsx";
import { load } from "../../routing/load.server.ts";

import type { Route } from "./+types/powerline-plots";

export function loader(
  args: Route.LoaderArgs,
): Promise<{ grid: MapGrid; devices: MapDevice[]; rated: number | null }> {
  const { powerlineId } = args.params;
  return load(args, async (caller) => {
    const lessIds = (await sensorsOnLine(caller, powerlineId)).map(({ lessId }) => lessId);
    const [grid, devices, rated] = await Promise.all([
      drawGrid(caller, [powerlineId]),
      drawDevices(caller, lessIds),
      lineLessId(caller, powerlineId),
    ]);
    return { grid, devices, rated };
  });
}

export default function PowerlinePlots({ loaderData: { rated, ...map } }: Route.ComponentProps): ReactNode {
  const { name } = usePowerline();
  return (
    <EntityPlots
      kind="powerline"
      name={name}
      devices={useLineSensors()}
      line={rated}
      map={<DevicesMap {...map} height="100%" />}
    />
  );
}
