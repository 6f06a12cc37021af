// What the alert screens fetch and change from within any page.
import { z } from "zod";
import { alertScopeSchema } from "#domain/alerts/alert.ts";
import {
  alertTargetSchema,
  newSettingSchema,
  settingActionSchema,
  settingChangeSchema,
} from "#domain/alerts/setting.ts";
import { rangeOf } from "#domain/date-range.ts";
import { idSchema } from "#domain/name.ts";
import { jsonTextSchema } from "#domain/plots/request.ts";
import { notFound, parseInput } from "#domain/problem.ts";
import { actOnAlerts } from "#services/alert-setting/act.ts";
import { backtestAlertSetting } from "#services/alert-setting/backtest.ts";
import { createAlertSetting } from "#services/alert-setting/create.ts";
import { deleteAlertSetting } from "#services/alert-setting/delete.ts";
import { inspectTarget } from "#services/alert-setting/inspect-target.ts";
import { listTargets } from "#services/alert-setting/list-targets.ts";
import { updateAlertSetting } from "#services/alert-setting/update.ts";
import type { Caller } from "#services/caller.ts";
import { loadEvents } from "../../features/alerts/scope.server.ts";
import { act, type ActionAnswer, submit } from "../../routing/act.server.ts";
import { load } from "../../routing/load.server.ts";
import type { Route } from "./+types/data";

const FIRINGS_DRAWN = 1000;

function read(caller: Caller, args: Route.LoaderArgs): Promise<object> {
  const query = Object.fromEntries(args.url.searchParams);
  switch (args.params.subject) {
    case "events":
      return loadEvents(caller, args, parseInput(alertScopeSchema, query));
    case "targets":
      return listTargets(caller);
    case "target":
      return inspectTarget(caller, parseInput(alertTargetSchema, query));
    case "backtest": {
      const setting = parseInput(jsonTextSchema.pipe(newSettingSchema), query.setting);
      const { from, to } = rangeOf(args.url, caller.now + 1);
      return backtestAlertSetting(
        caller,
        { ...setting, from_date: from, to_date: to },
        { limit: FIRINGS_DRAWN, cursor: 0 },
      );
    }
    default:
      throw notFound("address");
  }
}

export function loader(args: Route.LoaderArgs): Promise<Response> {
  return load(args, async (caller) => Response.json(await read(caller, args)));
}

const one = z.object({ id: idSchema });

export function action(args: Route.ActionArgs): Promise<ActionAnswer> {
  return act(args, {
    create: submit(
      z.object({ setting: jsonTextSchema }),
      (caller, { setting }) => createAlertSetting(caller, parseInput(newSettingSchema, setting)),
      { toast: "alertRules.created" },
    ),
    update: submit(
      one.extend({ setting: jsonTextSchema }),
      (caller, { id, setting }) => updateAlertSetting(caller, id, parseInput(settingChangeSchema, setting)),
      { toast: "alertRules.updated" },
    ),
    delete: submit(one, (caller, { id }) => deleteAlertSetting(caller, id), { toast: "alertRules.deleted" }),
    handle: submit(one.extend({ change: jsonTextSchema }), (caller, { id, change }) =>
      actOnAlerts(caller, id, parseInput(settingActionSchema, change)),
    ),
  });
}
