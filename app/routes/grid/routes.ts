import { route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../../routing/area-routes.ts";

export default {
  bare: [
    route("basemap", "routes/grid/basemap.ts"),
    route("basemap/detailed", "routes/grid/basemap-detailed.ts"),
  ],
  org: [route("map", "routes/grid/map.tsx"), route("map/grid", "routes/grid/map-grid.ts")],
} satisfies AreaRoutes;
