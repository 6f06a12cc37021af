import { route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../../routing/area-routes.ts";

export default {
  public: [route("qr", "routes/device-setup/qr.tsx")],
  org: [
    route("devices/:lessId/place", "routes/device-setup/place.tsx"),
    route("places/:powerlineId", "routes/device-setup/line-places.ts"),
    route("surroundings", "routes/device-setup/surroundings.ts"),
    route("spans/:spanId", "routes/device-setup/span.tsx"),
    route("administration/import-devices", "routes/device-setup/import-devices.tsx"),
  ],
  device: [
    route("settings", "routes/device-setup/settings.tsx"),
    route("import", "routes/device-setup/import-history.tsx"),
  ],
} satisfies AreaRoutes;
