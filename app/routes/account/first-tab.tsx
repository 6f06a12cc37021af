import { redirect } from "react-router";
import { userPath } from "#domain/account/paths.ts";
import type { Route } from "./+types/first-tab";

export function loader({ params }: Route.LoaderArgs): Response {
  return redirect(userPath(params.username, "settings"));
}

export default function FirstTab(): null {
  return null;
}
