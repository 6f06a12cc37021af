export { DeviceObject } from "#durable-objects/device/device-object.ts";
export { OrgHub } from "#durable-objects/org-hub/org-hub.ts";
export { PowerlineObject } from "#durable-objects/powerline/powerline-object.ts";
export { ServiceHealth } from "#durable-objects/service-health/service-health.ts";
