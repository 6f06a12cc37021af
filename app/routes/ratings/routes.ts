import { route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../../routing/area-routes.ts";

export default {
  org: [
    route("control-room", "routes/ratings/control-room.tsx"),
    route("control-room/shift", "routes/ratings/shift.ts"),
    route("conductors", "routes/ratings/conductors.tsx"),
    route("calculator", "routes/ratings/calculator.tsx"),
  ],
  powerline: [
    route("rating", "routes/ratings/rating.tsx"),
    route("report", "routes/ratings/report.tsx"),
    route("rating-setup", "routes/ratings/setup.tsx"),
  ],
} satisfies AreaRoutes;
