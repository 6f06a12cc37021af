import { z } from "zod";
import { POWERLINE_RANGES, rangeOf } from "#domain/date-range.ts";
import {
  gridKindSchema,
  jsonTextSchema,
  plotRequestSchema,
  savedLayoutSchema,
} from "#domain/plots/request.ts";
import { parseInput } from "#domain/problem.ts";
import { resetLayouts, saveLayout } from "#services/plot/layouts.ts";
import { readPlots } from "#services/plot/read.ts";
import { act, type ActionAnswer, submit } from "../../routing/act.server.ts";
import { load } from "../../routing/load.server.ts";
import type { Route } from "./+types/data";

export function loader(args: Route.LoaderArgs): Promise<Response> {
  return load(args, async (caller) => {
    const request = parseInput(
      jsonTextSchema.pipe(plotRequestSchema),
      args.url.searchParams.get("request") ?? "{}",
    );
    // A powerline's page offers every preset there is.
    return Response.json(
      await readPlots(caller, request, rangeOf(args.url, caller.now + 1, POWERLINE_RANGES)),
    );
  });
}

export function action(args: Route.ActionArgs): Promise<ActionAnswer> {
  return act(args, {
    arrange: submit(z.object({ layout: jsonTextSchema }), (caller, { layout }) =>
      saveLayout(caller, parseInput(savedLayoutSchema, layout)),
    ),
    reset: submit(gridKindSchema, resetLayouts),
  });
}
