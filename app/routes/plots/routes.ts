import { index, route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../../routing/area-routes.ts";

export default {
  bare: [
    route("orgs/:orgId/plot-data", "routes/plots/data.ts"),
    route("orgs/:orgId/cell-choices", "routes/plots/cell-choices.ts"),
  ],
  org: [
    route("plots-new", "routes/plots/new-dashboard.tsx"),
    route("dashboards", "routes/plots/dashboards.tsx"),
    route("dashboards/:dashboardId", "routes/plots/dashboard.tsx"),
  ],
  device: [index("routes/plots/device-plots.tsx"), route("device-data", "routes/plots/device-data.tsx")],
} satisfies AreaRoutes;
