import { route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../../routing/area-routes.ts";

export default {
  public: [
    route("accounts/login", "routes/sign-in/login.tsx"),
    route("accounts/logout", "routes/sign-in/logout.tsx"),
    route("accounts/oauth-login", "routes/sign-in/provider-callback.tsx"),
    route("accounts/register", "routes/sign-in/register.tsx"),
    route("accounts/recover", "routes/sign-in/recover.tsx"),
    route("accounts/two-factor", "routes/sign-in/challenge.tsx"),
    route("accounts/two-factor-setup", "routes/sign-in/enrol.tsx"),
    route("accounts/:username/password-recover/:secret", "routes/sign-in/reset.tsx"),
    route("accounts/:username/activate/:secret", "routes/sign-in/activate.tsx"),
    route("users/:username/modify-password", "routes/sign-in/modify-password.tsx"),
    route("accept-terms-and-conditions", "routes/sign-in/accept-terms.tsx"),
    route("terms-and-conditions", "routes/sign-in/terms.tsx"),
    route("privacy-policy", "routes/sign-in/privacy.tsx"),
  ],
  signedIn: [route("accounts/sign-in-required", "routes/sign-in/way-required.tsx")],
} satisfies AreaRoutes;
