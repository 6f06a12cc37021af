import { uniqueNumber } from "../client.ts";

const address = (w) => `${w.secret}-${uniqueNumber()}@example.com`;
const orgApi = (w, rest = "") => `/v1/orgs/${w.org.id}${rest}`;

async function invited(w, role = "viewer") {
  const { username, activation_url } = await w.org.backoffice.post(orgApi(w, "/users"), {
    username: address(w),
    role,
  });
  return { username, path: orgApi(w, `/users/${username}`), link: new URL(activation_url).pathname };
}

async function reseller(w) {
  const username = address(w);
  const path = orgApi(w, `/resellers/${username}`);
  await w.org.backoffice.put(path);
  return { username, path };
}

async function spareOwner(w) {
  await w.once("first owner", () => invited(w, "owner"));
  return invited(w, "owner");
}

const USERS = "/v1/orgs/{org_id}/users";

const api = [
  { route: "GET /v1/orgs", needs: "backoffice", call: () => ({ path: "/v1/orgs" }) },
  { route: "GET /v1/audit", needs: "backoffice", call: () => ({ path: "/v1/audit" }) },
  { route: "GET /v1/orgs/{org_id}", needs: "admin", call: (w) => ({ path: orgApi(w) }) },
  {
    route: "PATCH /v1/orgs/{org_id}",
    needs: "admin",
    call: (w) => ({ path: orgApi(w), json: { name: w.org.name } }),
  },
  { route: "GET /v1/orgs/{org_id}/tokens", needs: "viewer", call: (w) => ({ path: orgApi(w, "/tokens") }) },
  { route: "GET /v1/orgs/{org_id}/audit", needs: "admin", call: (w) => ({ path: orgApi(w, "/audit") }) },
  {
    route: "GET /v1/orgs/{org_id}/audit",
    needs: "admin",
    call: (w) => ({ path: orgApi(w, "/audit?format=csv") }),
  },
  { route: `GET ${USERS}`, needs: "admin", call: (w) => ({ path: orgApi(w, "/users") }) },
  ...["admin", "owner"].flatMap((role) => [
    {
      route: `POST ${USERS}`,
      needs: role,
      call: (w) => ({ path: orgApi(w, "/users"), json: { username: address(w), role } }),
    },
    {
      route: `PATCH ${USERS}/{username}`,
      needs: role,
      call: async (w) => ({ path: (await invited(w)).path, json: { role } }),
    },
    {
      route: `POST ${USERS}/{username}/invitation`,
      needs: role,
      call: async (w) => ({ path: `${(await invited(w, role)).path}/invitation` }),
    },
  ]),
  {
    route: `PATCH ${USERS}/{username}`,
    needs: "owner",
    call: async (w) => ({ path: (await spareOwner(w)).path, json: { role: "viewer" } }),
  },
  { route: `DELETE ${USERS}/{username}`, needs: "admin", call: invited },
  { route: `DELETE ${USERS}/{username}`, needs: "owner", call: spareOwner },
  {
    route: "PUT /v1/orgs/{org_id}/resellers/{username}",
    needs: "backoffice",
    call: (w) => ({ path: orgApi(w, `/resellers/${address(w)}`) }),
  },
  { route: "DELETE /v1/orgs/{org_id}/resellers/{username}", needs: "backoffice", call: reseller },
];

export default [...api];
