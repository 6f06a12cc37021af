// One row for each API route, loader and action; e2e/access-*.spec.ts read every file in this folder.
//
//   route    "METHOD /path/{as_in_openapi}", or `loader` / `action`: the route module's path under app/
//   needs    the least that is let in: "nobody", "login", a role, or "backoffice"
//   call     given the world and who calls, a request that should succeed: {path, json?, body?, form?, headers?}.
//            It is called anew for each caller who should be let in, so it can make what the request uses up.
//            API paths get `org_id` added. An action with several intents has a row for each.
//            `credentials` replace the cookie of a caller who is let in, for an action that ends a login.
//   alsoDeviceKey  the world's device key is let in too
//   answers  statuses that count as let in, where a success is not possible. A page's redirect counts
//            as 302, and one to the login as 401
//
// The world is {org, device, group, secret, once(name, make)}. Put `secret` in the name of whatever you
// make: no answer to a caller from outside may contain it.
import { uniqueNumber } from "../client.ts";

const newGroup = (w) =>
  w.org.editor.post("/v1/device_groups", { name: w.secret, device_list: [w.device.less_id] });
const groupPath = (group) => `/v1/device_groups/${group.id}`;
const upgrade = { Upgrade: "websocket" };

export default [
  { route: "GET /healthz", needs: "nobody", call: () => ({ path: "/healthz" }) },
  { route: "POST /v1/orgs", needs: "backoffice", call: () => ({ path: "/v1/orgs", json: { name: "New" } }) },
  {
    route: "POST /v1/orgs/{org_id}/tokens",
    needs: "viewer",
    call: (w) => ({ path: `/v1/orgs/${w.org.id}/tokens`, json: { name: "t", role: "viewer" } }),
  },
  {
    route: "POST /v1/orgs/{org_id}/tokens",
    needs: "owner",
    call: (w) => ({ path: `/v1/orgs/${w.org.id}/tokens`, json: { name: "t", role: "owner" } }),
  },
  {
    route: "POST /v1/orgs/{org_id}/tokens",
    needs: "admin",
    call: (w) => ({ path: `/v1/orgs/${w.org.id}/tokens`, json: { name: "t", role: "ingest" } }),
  },
  {
    route: "DELETE /v1/orgs/{org_id}/tokens/{token_id}",
    needs: "admin",
    async call({ org, secret }) {
      const { id } = await org.admin.post(`/v1/orgs/${org.id}/tokens`, { name: secret, role: "ingest" });
      return { path: `/v1/orgs/${org.id}/tokens/${id}` };
    },
  },

  {
    route: "POST /v1/devices",
    needs: "backoffice",
    call: () => ({
      path: "/v1/devices",
      json: { less_id: uniqueNumber(), name: "New", device_type: "line_sensor" },
    }),
  },
  { route: "GET /v1/devices", needs: "viewer", call: () => ({ path: "/v1/devices" }) },
  { route: "GET /v1/devices/{less_id}", needs: "viewer", call: (w) => ({ path: w.device.path }) },
  {
    route: "PATCH /v1/devices/{less_id}",
    needs: "editor",
    call: (w) => ({ path: w.device.path, json: { name: w.device.name } }),
  },
  {
    route: "DELETE /v1/devices/{less_id}",
    needs: "owner",
    call: async (w) => ({ path: (await w.org.addDevice()).path }),
  },
  {
    route: "POST /v1/devices/{less_id}/key",
    needs: "admin",
    call: async (w) => ({ path: `${(await w.org.addDevice()).path}/key` }),
  },

  { route: "GET /v1/device_groups", needs: "viewer", call: () => ({ path: "/v1/device_groups" }) },
  {
    route: "POST /v1/device_groups",
    needs: "editor",
    call: (w) => ({ path: "/v1/device_groups", json: { name: "New", device_list: [w.device.less_id] } }),
  },
  { route: "GET /v1/device_groups/{id}", needs: "viewer", call: (w) => ({ path: groupPath(w.group) }) },
  {
    route: "PATCH /v1/device_groups/{id}",
    needs: "editor",
    call: (w) => ({ path: groupPath(w.group), json: { name: w.group.name } }),
  },
  {
    route: "DELETE /v1/device_groups/{id}",
    needs: "editor",
    call: async (w) => ({ path: groupPath(await newGroup(w)) }),
  },
  {
    route: "POST /v1/device_groups/{id}/devices",
    needs: "editor",
    call: (w) => ({ path: `${groupPath(w.group)}/devices`, json: { device_list: [w.device.less_id] } }),
  },
  {
    route: "DELETE /v1/device_groups/{id}/devices/{less_id}",
    needs: "editor",
    call: async (w) => ({ path: `${groupPath(await newGroup(w))}/devices/${w.device.less_id}` }),
  },

  { route: "GET /v1/live", needs: "viewer", call: () => ({ path: "/v1/live", headers: upgrade }) },
  {
    route: "GET /v1/devices/{less_id}/live",
    needs: "viewer",
    call: (w) => ({ path: `${w.device.path}/live`, headers: upgrade }),
  },
];
