import type { ReportingStatus } from "../reporting-status.ts";
import type { Line } from "./model.ts";

/** A row of the list of powerlines. */
export interface LineSummary extends Pick<
  Line,
  "id" | "name" | "kind" | "voltageNominal" | "ampacityNominal" | "length"
> {
  updatedAt: number;
}

/** A device on a line or a tower, and how it is doing. */
export interface MountedSensor {
  lessId: number;
  name: string;
  deviceType: string;
  spanId: string | null;
  towerId: string | null;
  status: ReportingStatus;
  battery: number | null;
  charging: boolean;
}
