// For tests inside the Workers runtime.
import { env, exports } from "cloudflare:workers";
import { apiClient, provisionOrg } from "./client.ts";

export const send = (path, init?) => exports.default.fetch(new Request(`${env.PUBLIC_URL}${path}`, init));

export const clientFor = (token?) => apiClient(send, token);

export const newOrg = (name?) => provisionOrg(send, env.ADMIN_TOKEN, name);

/** Opens a socket, and gathers what it is sent and how it was closed. */
export async function watch(client, path, headers = {}) {
  const response = await client.request("GET", path, undefined, { ...headers, Upgrade: "websocket" });
  const socket = response.webSocket;
  if (!socket) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  const seen = { messages: [], closeCode: null, close: () => socket.close() };
  socket.addEventListener("message", (event) => void seen.messages.push(JSON.parse(event.data)));
  socket.addEventListener("close", (event) => void (seen.closeCode = event.code));
  socket.accept();
  return seen;
}
