import { redirect } from "react-router";
import { readCookie } from "#platform/session-cookie.ts";
import { finishProviderSignIn } from "#services/provider/finish.ts";
import { clientFor, sessionHeaders, setCookie } from "../../features/sign-in/flow.server.ts";
import { languageOf } from "../../i18n/language.server.ts";
import { load } from "../../routing/load.server.ts";
import type { Route } from "./+types/provider-callback";

export function loader(args: Route.LoaderArgs): Promise<never> {
  const { request, url } = args;
  return load(args, async (caller) => {
    const answer = {
      code: url.searchParams.get("code"),
      state: url.searchParams.get("state") ?? "",
      expectedState: readCookie(request, caller.env, "spanwatch_provider") ?? "",
      language: languageOf(request),
    };
    const { cookies, returnTo } = await finishProviderSignIn(caller, answer, clientFor(args));
    throw redirect(returnTo, {
      headers: [...sessionHeaders(args, cookies), setCookie(args, "spanwatch_provider", null)],
    });
  });
}

export { RefusalCard as ErrorBoundary } from "../../features/sign-in/refusal-card.tsx";

/** With a component the route is a page, so that its refusals are shown as one. */
export default function ProviderCallback(): null {
  return null;
}
