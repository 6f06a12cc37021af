import { readDetailedBaseMap } from "#services/basemap/read.ts";
import { load } from "../../routing/load.server.ts";
import type { Route } from "./+types/basemap-detailed";

export function loader(args: Route.LoaderArgs): Promise<Response> {
  return load(args, (caller) => readDetailedBaseMap(caller, args.request.headers.get("Range")));
}
