import type { ProblemParams } from "../problem.ts";

/** Why a report was not stored. Screens word it as they do a problem, from its code and params. */
export interface Cause {
  code: string;
  reason: string;
  params: ProblemParams;
}

export interface Rejection extends Cause {
  /** Of the report in its request, from 0. */
  index: number;
}

/** A request's rejections are all counted, but only this many are kept with their causes. */
export const MAX_LISTED_REJECTIONS = 1000;

export function cause(code: string, reason: string, params: ProblemParams = {}): Cause {
  return { code, reason, params };
}

/** The first of all these, in the request's order. */
export function firstRejections(...lists: Rejection[][]): Rejection[] {
  return lists
    .flat()
    .sort((a, b) => a.index - b.index)
    .slice(0, MAX_LISTED_REJECTIONS);
}
