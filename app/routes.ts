import { index, layout, route, type RouteConfig, type RouteConfigEntry } from "@react-router/dev/routes";
import type { AreaRoutes } from "./routing/area-routes.ts";

const areas = Object.values(
  import.meta.glob<AreaRoutes>("./routes/*/routes.ts", { eager: true, import: "default" }),
);

function within(frame: keyof AreaRoutes): RouteConfigEntry[] {
  return areas.flatMap((area) => area[frame] ?? []);
}

export default [
  ...within("bare"),
  route("locales/:language", "routes/frame/catalogue.ts"),
  layout("routes/frame/public.tsx", within("public")),
  layout("routes/frame/dashboard.tsx", [
    index("routes/frame/home.tsx"),
    ...within("signedIn"),
    route("orgs/:orgId", "routes/frame/org.tsx", [
      ...within("org"),
      route("powerlines/:powerlineId", "routes/grid/powerline.tsx", within("powerline")),
      route("devices/:lessId", "routes/plots/device.tsx", within("device")),
      route("device-groups/:groupId", "routes/fleet/group.tsx", within("group")),
    ]),
  ]),
  route("*", "routes/frame/unknown.tsx"),
] satisfies RouteConfig;
