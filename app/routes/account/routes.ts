import { index, route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../../routing/area-routes.ts";

export default {
  signedIn: [
    route("users/:username", "routes/account/account.tsx", [
      index("routes/account/first-tab.tsx"),
      route("settings", "routes/account/general.tsx"),
      route("settings/security", "routes/account/security.tsx"),
    ]),
  ],
} satisfies AreaRoutes;
