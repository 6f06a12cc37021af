import { DurableObject } from "cloudflare:workers";
import type { Env } from "#platform/env.ts";
import type { DeviceRpc, DeviceSnapshot, DeviceState } from "#platform/objects/device.ts";
import { armForDuties, type Duty, runDuties } from "../alarm.ts";
import { Sockets } from "../sockets/sockets.ts";
import { Presence } from "./presence.ts";

/** One for each device: stores its reports, runs its rules, and feeds those who watch it. */
export class DeviceObject extends DurableObject<Env> implements DeviceRpc {
  /** Absent before the first sync; "deleted" for ever after, so that a late sync revives nothing. */
  #config = this.ctx.storage.kv.get<DeviceSnapshot | "deleted">("snapshot");
  readonly #sockets = new Sockets(this.ctx, this.env);
  readonly #presence = new Presence(this.ctx.storage.kv, this.env, {
    snapshot: () => this.#snapshot(),
    lastArrival: () => null,
    latest: () => ({}),
  });

  #snapshot(): DeviceSnapshot {
    if (typeof this.#config !== "object") throw new Error("The device is not configured.");
    return this.#config;
  }

  #duties(): Duty[] {
    return typeof this.#config === "object" ? [this.#presence, this.#sockets] : [this.#sockets];
  }

  async configure(snapshot: DeviceSnapshot): Promise<void> {
    if (this.#config === "deleted" || (this.#config?.version ?? 0) > snapshot.version) return;
    this.ctx.storage.kv.put("snapshot", snapshot);
    this.#config = snapshot;
    await armForDuties(this.ctx.storage, this.#duties());
    await this.#presence.run(Date.now());
  }

  async state(): Promise<DeviceState> {
    if (typeof this.#config !== "object")
      return { status: "unknown", firstArrival: null, lastArrival: null, latest: {} };
    const { status, firstArrival, lastArrival } = this.#presence.summary(Date.now());
    return { status, firstArrival, lastArrival, latest: {} };
  }

  async destroy(): Promise<void> {
    this.#config = "deleted";
    this.ctx.storage.kv.put("snapshot", this.#config);
    this.ctx.storage.kv.delete("presence");
    this.#sockets.closeAll("The device was deleted.");
  }

  override async fetch(request: Request): Promise<Response> {
    const response = this.#sockets.accept(request, Date.now());
    await armForDuties(this.ctx.storage, this.#duties());
    return response;
  }

  override webSocketMessage(): void {
    // Sockets only listen.
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close();
  }

  override async alarm(): Promise<void> {
    await runDuties(this.ctx.storage, this.#duties());
  }
}
