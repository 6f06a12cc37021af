import { type LinePlaces, listLinePlaces } from "#services/installation/list-places.ts";
import { load } from "../../routing/load.server.ts";
import type { Route } from "./+types/line-places";

export function loader(args: Route.LoaderArgs): Promise<LinePlaces> {
  return load(args, (caller) => listLinePlaces(caller, args.params.powerlineId));
}
