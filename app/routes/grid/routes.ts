import { index, route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../../routing/area-routes.ts";

export default {
  bare: [
    route("basemap", "routes/grid/basemap.ts"),
    route("basemap/detailed", "routes/grid/basemap-detailed.ts"),
  ],
  org: [
    route("map", "routes/grid/map.tsx"),
    route("map/devices", "routes/grid/map-devices.ts"),
    route("map/grid", "routes/grid/map-grid.ts"),
    route("powerlines", "routes/grid/powerlines.tsx"),
    route("powerlines/new", "routes/grid/new-powerline.tsx"),
    route("powerlines/import", "routes/grid/import.tsx"),
    route("powerlines/import/file", "routes/grid/import-file.ts"),
    route("powerlines/export", "routes/grid/export.ts"),
    route("towers/:towerId", "routes/grid/tower.tsx", [
      index("routes/grid/tower-plots.tsx"),
      route("devices", "routes/grid/tower-devices.tsx"),
    ]),
  ],
  powerline: [index("routes/grid/powerline-plots.tsx"), route("assets", "routes/grid/powerline-assets.tsx")],
} satisfies AreaRoutes;
