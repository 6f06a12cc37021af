import type { ReportingStatus } from "./reporting-status.ts";

/** What a device's socket carries. */
export interface ReportMessage {
  type: "report";
  less_id: number;
  time: number;
  values: Record<string, number>;
}

export interface StatusMessage {
  type: "status";
  less_id: number;
  reporting_status: ReportingStatus;
}

/** What an organisation's socket carries. */
export type OrgMessage = StatusMessage;

/** A socket's close code when its credential no longer holds: reconnecting will not help. */
export const ACCESS_ENDED = 4401;
