import { inParts, type ParsedReports } from "#domain/formats/parsed-reports.ts";
import { firstRejections, type Rejection } from "#domain/formats/rejection.ts";
import { Problem } from "#domain/problem.ts";
import type { Env } from "#platform/env.ts";
import { deviceObject, type Sender } from "#platform/objects/device.ts";
import { packReports } from "#platform/objects/packed-reports.ts";

export interface Delivery {
  accepted: number;
  rejected: Rejection[];
}

/** Null if the device's object does not know the sender. */
export async function deliver(
  env: Env,
  deviceId: string,
  sender: Sender,
  parsed: ParsedReports,
): Promise<Delivery | null> {
  const delivery: Delivery = { accepted: 0, rejected: [] };
  for (const part of inParts(parsed)) {
    using result = await deviceObject(env, deviceId).ingest({ reports: packReports(part), ...sender });
    if (result.outcome === "unknown") return null;
    if (result.outcome === "unconfigured") {
      throw new Problem(503, "device_not_ready", "The device is still being set up; try again.");
    }
    delivery.accepted += result.accepted;
    if (result.rejected.length > 0) delivery.rejected = firstRejections(delivery.rejected, result.rejected);
  }
  return delivery;
}
