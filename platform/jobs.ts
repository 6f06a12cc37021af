/** A message on the JOBS queue. Any of them can arrive twice, late, or out of order. */
export type Job = SweepJob;

/** Asks for all of an organisation's work that has fallen due. */
export interface SweepJob {
  kind: "sweep";
  orgId: string;
  /** The hub's clock when it asked. */
  askedAt: number;
}
