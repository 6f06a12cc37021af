import { route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../../routing/area-routes.ts";

export default {
  signedIn: [
    route("documentation/api", "routes/documentation/api.tsx"),
    route("documentation/api/create-token", "routes/documentation/tokens.tsx"),
    route("documentation/product", "routes/documentation/product.tsx"),
    route("documentation/product/:guide", "routes/documentation/guide.tsx"),
  ],
} satisfies AreaRoutes;
