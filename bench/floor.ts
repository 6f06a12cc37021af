// The least that a report can cost on this platform: a Worker, one call to an object, one insert.
// Run as a program, with a port and a folder.
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { onStop, superviseChildren } from "#cli/lifetime.ts";

const script = `
import { DurableObject } from "cloudflare:workers";

export class Floor extends DurableObject {
  table = this.ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS reports (body BLOB)");
  insert(body) {
    this.ctx.storage.sql.exec("INSERT INTO reports VALUES (?)", body);
  }
}

export default {
  async fetch(request, env) {
    await env.FLOOR.getByName(request.url).insert(await request.arrayBuffer());
    return new Response(null, { status: 204 });
  },
};`;

const [port, folder] = process.argv.slice(2);
superviseChildren();
const runtime = new Miniflare(
  convertV4MiniflareOptions({
    host: "127.0.0.1",
    port: 0,
    cf: false,
    resourcePersistencePath: folder,
    workers: [
      {
        name: "floor",
        compatibilityDate: "2026-11-01",
        modules: true,
        script,
        durableObjects: { FLOOR: { className: "Floor", useSQLite: true } },
        unsafeDirectSockets: [{ host: "127.0.0.1", port: Number(port) }],
      },
    ],
  }),
);
onStop(() => runtime.dispose());
await runtime.ready;
