import { useThrottledCallback } from "@mantine/hooks";
import { type ReactNode, useMemo, useRef, useState } from "react";
import type { MapDevice } from "#domain/grid/map-data.ts";
import type { ReportingStatus } from "#domain/reporting-status.ts";
import { SECOND } from "#domain/time.ts";
import { useOrgMessages } from "../../live/use-live.ts";
import { GridMap, type GridMapProps } from "./grid-map.tsx";

/** The devices with the statuses announced since they were loaded. A burst costs one redrawing a second. */
function useLiveStatuses(devices: MapDevice[]): MapDevice[] {
  const heard = useRef(new Map<number, ReportingStatus>());
  const [statuses, setStatuses] = useState(() => new Map<number, ReportingStatus>());
  const publish = useThrottledCallback(() => setStatuses(new Map(heard.current)), SECOND);
  useOrgMessages(
    (message) => {
      if (message.type !== "status") return;
      heard.current.set(message.less_id, message.reporting_status);
      publish();
    },
    // The devices are loaded again when the socket opens, and that is newer than what was heard before the gap.
    () => {
      heard.current.clear();
      publish();
    },
  );
  return useMemo(
    () => devices.map((device) => ({ ...device, status: statuses.get(device.lessId) ?? device.status })),
    [devices, statuses],
  );
}

/** A map of devices, from `drawDevices`, coloured live by their reporting status. */
export function DevicesMap({ devices, ...map }: GridMapProps & { devices: MapDevice[] }): ReactNode {
  return <GridMap {...map} devices={useLiveStatuses(devices)} />;
}
