import { index, route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../../routing/area-routes.ts";

export default {
  bare: [route("orgs/:orgId/plot-data", "routes/plots/data.ts")],
  device: [index("routes/plots/device-plots.tsx"), route("device-data", "routes/plots/device-data.tsx")],
} satisfies AreaRoutes;
