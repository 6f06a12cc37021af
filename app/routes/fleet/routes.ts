import { index, route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../../routing/area-routes.ts";

export default {
  org: [
    index("routes/fleet/overview.tsx"),
    route("fleet", "routes/fleet/fleet.ts"),
    route("device-groups", "routes/fleet/groups.tsx"),
  ],
  group: [index("routes/fleet/group-devices.tsx")],
} satisfies AreaRoutes;
