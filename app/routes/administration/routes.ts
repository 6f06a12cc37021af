import { route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../../routing/area-routes.ts";

export default {
  signedIn: [
    route("backoffice", "routes/administration/organisations.tsx"),
    route("backoffice/accounts", "routes/administration/account-events.tsx"),
    route("backoffice/health", "routes/administration/health.tsx"),
  ],
  org: [
    route("administration/organization", "routes/administration/organisation.tsx"),
    route("administration/audit-trail", "routes/administration/audit.tsx"),
    route("administration/provisioning", "routes/administration/provisioning.tsx"),
  ],
} satisfies AreaRoutes;
