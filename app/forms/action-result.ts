import type { SubmissionResult } from "@conform-to/react";

/** What every action answers. */
export interface ActionResult<Data = unknown> {
  intent: string;
  ok: boolean;
  /** The errors of the form and its fields, in the reader's language. */
  form: SubmissionResult;
  /** What the service returned. */
  data?: Data;
  /** A success, worded. */
  toast?: string;
  /** The Problem's code, when a service refused. */
  code?: string;
}
