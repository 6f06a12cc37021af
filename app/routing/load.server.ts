import { data, type Params, redirect, type RouterContextProvider } from "react-router";
import { lessIdSchema } from "#domain/device.ts";
import { notFound, Problem } from "#domain/problem.ts";
import { type Caller, requireRole } from "#services/caller.ts";
import { callerFor } from "../context.ts";
import { translatorOf } from "../i18n/language.server.ts";
import { ACCEPT_TERMS_PATH, LOGIN_PATH, withReturnAddress } from "./paths.ts";

/** The part of a loader's or an action's arguments that running a service needs. */
export interface RouteArgs {
  request: Request;
  /** The page's address, also when only its data was asked for. */
  url: URL;
  params: Params;
  context: Readonly<RouterContextProvider>;
}

/** What an error page is told. */
export interface PageRefusal {
  code: string;
  message: string;
}

/** The refusals that the person can mend on another page. */
const DETOURS: Record<string, string> = { unauthenticated: LOGIN_PATH, terms_required: ACCEPT_TERMS_PATH };

export function hasDetour({ code }: Problem): boolean {
  return Object.hasOwn(DETOURS, code);
}

export function detourFor({ code }: Problem, { url }: RouteArgs): Response | null {
  const path = DETOURS[code];
  return path ? redirect(withReturnAddress(path, url.pathname + url.search)) : null;
}

/** Services check roles. This adds that nothing under an organisation runs for an outsider. */
export function admittedCaller({ context, params }: RouteArgs): Caller {
  const caller = callerFor(context);
  if (params.orgId !== undefined && requireRole(caller, "viewer") !== params.orgId)
    throw notFound("organisation");
  return caller;
}

/** Runs a loader's services. A Problem leads to the login or the terms, or becomes an error page with its status. */
export async function load<Data>(
  args: RouteArgs,
  read: (caller: Caller) => Data | Promise<Data>,
): Promise<Data> {
  try {
    return await read(admittedCaller(args));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const refusal: PageRefusal = { code: error.code, message: translatorOf(args.request).problem(error) };
    throw detourFor(error, args) ?? data(refusal, { status: error.status });
  }
}

/** The `:lessId` of a device's page. */
export function lessIdOf({ params }: Pick<RouteArgs, "params">): number {
  const lessId = lessIdSchema.safeParse(params.lessId).data;
  if (lessId === undefined) throw notFound("device");
  return lessId;
}
