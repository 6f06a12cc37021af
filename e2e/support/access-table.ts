import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { WebSocket } from "ws";
import { uniqueNumber } from "#testing/client.ts";

const TABLES = join(import.meta.dirname, "../../testing/access");

export const ACCESS_ROWS = (
  await Promise.all(readdirSync(TABLES).map(async (file) => (await import(join(TABLES, file))).default))
).flat();

/** Stated here a second time, on purpose: the product's own table is what is being tested. */
const LET_IN = {
  owner: ["owner"],
  admin: ["owner", "admin"],
  editor: ["owner", "admin", "editor"],
  viewer: ["owner", "admin", "editor", "viewer"],
  ingest: ["owner", "admin", "editor", "ingest"],
  ratings: ["owner", "admin", "editor", "viewer", "ratings"],
  backoffice: [],
};

export function isLetIn(row, who) {
  if (row.needs === "nobody" || who === "backoffice") return true;
  if (who === "device key") return row.alsoDeviceKey === true;
  if (row.needs === "login") return who !== "nobody";
  return LET_IN[row.needs].includes(who);
}

export async function createWorld(server) {
  const secret = `secret${uniqueNumber()}`;
  const org = await server.newOrg(secret);
  const device = await org.addDevice({ name: secret });
  const group = await org.editor.post("/v1/device_groups", { name: secret, device_list: [device.less_id] });
  const made = new Map();
  return {
    server,
    secret,
    org,
    device,
    group,
    once(name, make) {
      if (!made.has(name)) made.set(name, make());
      return made.get(name);
    },
  };
}

async function openSocket(url, headers) {
  const socket = new WebSocket(url.replace("http", "ws"), { headers });
  const refused = once(socket, "unexpected-response").then(([, response]) => response.resume().statusCode);
  const status = await Promise.race([refused, once(socket, "open").then(() => 101)]);
  socket.on("error", () => {}).terminate();
  return { status, text: "" };
}

export async function perform(server, method, { path, json, form, body, headers }, credentials) {
  const { Upgrade, ...all } = { ...headers, ...credentials };
  if (Upgrade) return openSocket(`${server.url}${path}`, all);
  const fields = form instanceof FormData ? form : form && new URLSearchParams(form);
  const response = await server.send(path, {
    method,
    headers: all,
    body: json ? JSON.stringify(json) : (fields ?? body),
  });
  return { status: response.status, text: await response.text(), location: response.headers.get("Location") };
}

export function withQuery(call, name, value) {
  return { ...call, path: `${call.path}${call.path.includes("?") ? "&" : "?"}${name}=${value}` };
}
