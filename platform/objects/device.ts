import type { DeviceSettings } from "#domain/device.ts";
import type { ReportingStatus } from "#domain/reporting-status.ts";
import type { LatestReadings } from "#domain/series/batch.ts";
import type { Env } from "../env.ts";

/** All that a device's object knows of its configuration. D1 owns it; the higher version wins. */
export interface DeviceSnapshot {
  version: number;
  id: string;
  orgId: string;
  lessId: number;
  name: string;
  deviceType: string;
  keyGeneration: number;
  settings: DeviceSettings;
}

export interface DeviceState {
  status: ReportingStatus;
  firstArrival: number | null;
  lastArrival: number | null;
  latest: LatestReadings;
}

export interface DeviceRpc {
  configure(snapshot: DeviceSnapshot): Promise<void>;
  state(): Promise<DeviceState>;
  /** Erases everything, in R2 too. Can be called again after a failure. */
  destroy(): Promise<void>;
}

export function deviceObject(
  env: Env,
  deviceId: string,
): DurableObjectStub<DeviceRpc & Rpc.DurableObjectBranded> {
  return env.DEVICE.getByName(deviceId);
}
