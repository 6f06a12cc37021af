import { reach } from "#testing/server.ts";
import { ACCESS_ROWS, createWorld, isLetIn, perform, withQuery } from "./support/access-table.ts";
import { expect, test } from "./support/fixtures.ts";

const rows = ACCESS_ROWS.filter((row) => row.route);
const ROLES = ["ratings", "ingest", "viewer", "editor", "admin", "owner"];
const bearer = (token) => ({ Authorization: `Bearer ${token}` });

let world;
let outsider;

test.beforeAll(async () => {
  const server = reach(process.env.SPANWATCH_URL);
  world = await createWorld(server);
  outsider = await server.newOrg();
  outsider.device = await outsider.addDevice();
});

test("every API route has a row in the access table, and every row a route", async ({ server }) => {
  const { paths } = await server.clientFor().get("/v1/openapi.json");
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect([...new Set(rows.map((row) => row.route))].sort()).toEqual(routes.sort());
});

for (const [index, row] of rows.entries()) {
  test(`${row.route} needs ${row.needs} (row ${index})`, async ({ server }) => {
    const [method] = row.route.split(" ");
    const send = (call, credentials) =>
      perform(server, method, withQuery(call, "org_id", world.org.id), credentials);
    const callers = [
      ["nobody", {}, [401]],
      ["nobody", bearer("swt_forged"), [401]],
      ["nobody", bearer(`${world.device.key}x`), [401]],
      ["another organisation", bearer(outsider.owner.token), row.needs === "backoffice" ? [403] : [404]],
      ["another organisation", bearer(outsider.device.key), [403, 404]],
      ["device key", bearer(world.device.key), [403]],
      ...ROLES.map((role) => [role, bearer(world.org[role].token), [403]]),
      ["backoffice", bearer(world.org.backoffice.token)],
    ];

    const call = await row.call(world);
    for (const [who, credentials, refusals] of callers.filter(([who]) => !isLetIn(row, who))) {
      const { status, text } = await send(call, credentials);
      expect.soft(refusals, `${who}: ${text}`).toContain(status);
      expect.soft(text, who).not.toContain(world.secret);
    }

    // In its own organisation, an outsider must not reach this one's things by their ids.
    const { status, text } = await perform(server, method, call, bearer(outsider.owner.token));
    expect.soft(text).not.toContain(world.secret);
    const namesThingInPath = row.route.includes("{") && row.needs !== "nobody";
    if (namesThingInPath) expect.soft([403, 404], `by id from outside: ${text}`).toContain(status);

    for (const [who, credentials] of callers.filter(([who]) => isLetIn(row, who))) {
      const answer = await send(await row.call(world), credentials);
      expect
        .soft(row.answers ?? [101, 200, 201, 202, 204], `${who}: ${answer.text}`)
        .toContain(answer.status);
    }
  });
}
