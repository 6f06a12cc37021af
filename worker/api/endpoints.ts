import { alertEndpoints } from "./alerts.ts";
import { backupEndpoints } from "./backup.ts";
import { conductorEndpoints } from "./conductors.ts";
import { controlRoomEndpoints } from "./control-room.ts";
import { deviceImportEndpoints } from "./device-import.ts";
import { deviceProfileEndpoints } from "./device-profiles.ts";
import { auditEndpoints } from "./audit.ts";
import { dashboardEndpoints } from "./dashboards.ts";
import { deviceEndpoints } from "./devices.ts";
import type { Endpoint } from "./endpoint.ts";
import { groupEndpoints } from "./groups.ts";
import { healthEndpoints } from "./health.ts";
import { influxEndpoints } from "./influx.ts";
import { ingestEndpoints } from "./ingest.ts";
import { installationEndpoints } from "./installations.ts";
import { liveEndpoints } from "./live.ts";
import { memberEndpoints } from "./members.ts";
import { notificationEndpoints } from "./notifications.ts";
import { orgEndpoints } from "./orgs.ts";
import { powerlineEndpoints } from "./powerlines.ts";
import { ratingEndpoints } from "./ratings.ts";
import { seriesEndpoints } from "./series.ts";
import { towerEndpoints } from "./towers.ts";
import { trolieEndpoints } from "./trolie.ts";

export const endpoints: Endpoint[] = [
  ...healthEndpoints,
  ...orgEndpoints,
  ...memberEndpoints,
  ...auditEndpoints,
  ...ingestEndpoints,
  ...influxEndpoints,
  ...seriesEndpoints,
  ...deviceEndpoints,
  ...deviceImportEndpoints,
  ...deviceProfileEndpoints,
  ...installationEndpoints,
  ...groupEndpoints,
  ...dashboardEndpoints,
  ...alertEndpoints,
  ...notificationEndpoints,
  ...powerlineEndpoints,
  ...towerEndpoints,
  ...conductorEndpoints,
  ...ratingEndpoints,
  ...controlRoomEndpoints,
  ...trolieEndpoints,
  ...liveEndpoints,
  ...backupEndpoints,
];
