import type { Env } from "./env.ts";
import { sameText, sign } from "./secrets.ts";

/** What a device's key proves without a look-up. Its object knows whether the generation still holds. */
export interface DeviceClaims {
  deviceId: string;
  lessId: number;
  generation: number;
}

export const DEVICE_KEY_PREFIX = "swd1.";

export function issueDeviceKey(env: Env, { deviceId, lessId, generation }: DeviceClaims): string {
  const claims = `${DEVICE_KEY_PREFIX}${deviceId}.${lessId}.${generation}`;
  return `${claims}.${sign(env, "device-key", claims)}`;
}

export function verifyDeviceKey(env: Env, key: string): DeviceClaims | null {
  const [, deviceId = "", lessId, generation] = key.split(".");
  const claims = { deviceId, lessId: Number(lessId), generation: Number(generation) };
  return sameText(key, issueDeviceKey(env, claims)) ? claims : null;
}
