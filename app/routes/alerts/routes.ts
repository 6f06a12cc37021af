import { index, route, type RouteConfigEntry } from "@react-router/dev/routes";
import type { AreaRoutes } from "../../routing/area-routes.ts";

/** The same modules serve every page that has these tabs, and take their scope from its address. */
function tabs(page: string): RouteConfigEntry[] {
  return [
    route("alerts", "routes/alerts/board.tsx", { id: `routes/alerts/board-of-${page}` }),
    route("events-log", "routes/alerts/events.tsx", { id: `routes/alerts/events-of-${page}` }),
  ];
}

export default {
  bare: [route("orgs/:orgId/alert-data/:subject", "routes/alerts/data.ts")],
  org: [
    route("alerts", "routes/alerts/frame.tsx", [
      index("routes/alerts/board.tsx"),
      route("events-log", "routes/alerts/events.tsx"),
      route("rules", "routes/alerts/rules.tsx"),
      route("maintenance", "routes/alerts/maintenance.tsx"),
      route("channels", "routes/alerts/channels.tsx"),
    ]),
  ],
  device: tabs("device"),
  group: tabs("group"),
  powerline: [
    ...tabs("powerline"),
    route("settings", "routes/alerts/rules.tsx", { id: "routes/alerts/rules-of-powerline" }),
  ],
} satisfies AreaRoutes;
