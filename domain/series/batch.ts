/** Reports by column, in strictly rising time order. NaN marks a field that a report lacks. */
export interface ReportBatch {
  /** Whole ms since the epoch. */
  times: Float64Array;
  fields: string[];
  /** One for each field, as long as `times`. */
  columns: Float64Array[];
}

export interface Reading {
  time: number;
  value: number;
}

/** The newest reading of each field. */
export type LatestReadings = Record<string, Reading>;
