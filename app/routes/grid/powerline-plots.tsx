import type { ReactNode } from "react";
import type { MapDevice, MapGrid } from "#domain/grid/map-data.ts";
import { drawDevices, drawGrid } from "#services/grid/draw.ts";
import { sensorsOnLine } from "#services/grid/sensors.ts";
import { DevicesMap } from "../../features/map/devices-map.tsx";
import { useT } from "../../i18n/use-t.ts";
import { load } from "../../routing/load.server.ts";
import { Section } from "../../ui/section.tsx";
import type { Route } from "./+types/powerline-plots";

export function loader(args: Route.LoaderArgs): Promise<{ grid: MapGrid; devices: MapDevice[] }> {
  const { powerlineId } = args.params;
  return load(args, async (caller) => {
    const lessIds = (await sensorsOnLine(caller, powerlineId)).map(({ lessId }) => lessId);
    const [grid, devices] = await Promise.all([
      drawGrid(caller, [powerlineId]),
      drawDevices(caller, lessIds),
    ]);
    return { grid, devices };
  });
}

export default function PowerlinePlots({ loaderData }: Route.ComponentProps): ReactNode {
  const t = useT();
  return (
    <Section title={t("grid.location")}>
      <DevicesMap {...loaderData} />
    </Section>
  );
}
