// A client of the public API, for tests inside the runtime and against a running server alike.
const TOKEN_ROLES = ["owner", "admin", "editor", "viewer", "ingest", "ratings"];

export function apiClient(send, token) {
  /** Objects go as JSON; text and bytes as they are. */
  const request = (method, path, body?, headers = {}) => {
    const raw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
    return send(path, {
      method,
      body: raw ? body : JSON.stringify(body),
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(!raw && { "Content-Type": "application/json" }),
        ...headers,
      },
    });
  };
  const expectOk = (method) => async (path, body?, headers?) => {
    const response = await request(method, path, body, headers);
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text ? JSON.parse(text) : undefined;
  };
  return {
    token,
    request,
    get: expectOk("GET"),
    post: expectOk("POST"),
    put: expectOk("PUT"),
    patch: expectOk("PATCH"),
    delete: expectOk("DELETE"),
  };
}

export const uniqueNumber = () => 1 + Math.floor(Math.random() * 1e12);

/** A new organisation, with a client for each role (`org.editor.post(...)`) and a maker of devices. */
export async function provisionOrg(send, adminToken, name = `Grid ${uniqueNumber()}`) {
  const backoffice = apiClient(send, adminToken);
  const { id } = await backoffice.post("/v1/orgs", { name });
  const clients = await Promise.all(
    TOKEN_ROLES.map(async (role) => {
      const { token } = await backoffice.post(`/v1/orgs/${id}/tokens`, { name: role, role });
      return [role, apiClient(send, token)];
    }),
  );
  async function addDevice(fields = {}) {
    const less_id = uniqueNumber();
    const body = { org_id: id, less_id, name: `Sensor ${less_id}`, device_type: "line_sensor", ...fields };
    const device = await backoffice.post("/v1/devices", body);
    const path = `/v1/devices/${device.less_id}`;
    const client = apiClient(send, device.key);
    return { ...device, path, client, report: (reports) => client.post(`${path}/telemetry`, reports) };
  }
  return { id, name, backoffice, addDevice, ...Object.fromEntries(clients) };
}
