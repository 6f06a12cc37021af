import { addRatedLine, DRAKE } from "../ratings.ts";

const ratedLine = (w) =>
  w.once("rated line", () => addRatedLine(w.org, { name: w.secret, external_id: w.secret }));
const conductor = ({ secret }) => ({ name: secret, ...DRAKE });
const conductorPath = async (w) =>
  `/v1/conductors/${(await w.org.editor.post("/v1/conductors", conductor(w))).id}`;
const derating = ({ secret }) => ({ ampacity: 500, reason: secret, until: Date.now() + 3_600_000 });

/** `rest` follows the rated line's address. */
const onLine = (method, rest, needs, json?) => ({
  route: `${method} /v1/powerlines/{id}/${rest}`,
  needs,
  call: async (w) => ({
    path: `${(await ratedLine(w)).path}/${rest.replace("{version}", "1")}`,
    json: json?.(w),
  }),
});
const withLine = (path) => (w) => ratedLine(w).then(() => ({ path }));

const CASE = {
  standard: "ieee738",
  time: 0,
  conductor: { ...DRAKE, max_temperature: 80 },
  span: { latitude: 40, longitude: 0, azimuth: 0 },
  weather: { air_temperature: 20, wind_speed: 1, wind_direction: 90 },
};

export default [
  {
    route: "GET /v1/conductors",
    needs: "viewer",
    call: (w) => conductorPath(w).then(() => ({ path: "/v1/conductors" })),
  },
  {
    route: "POST /v1/conductors",
    needs: "editor",
    call: (w) => ({ path: "/v1/conductors", json: conductor(w) }),
  },
  {
    route: "GET /v1/conductors/{id}",
    needs: "viewer",
    call: async (w) => ({ path: await conductorPath(w) }),
  },
  {
    route: "PUT /v1/conductors/{id}",
    needs: "editor",
    call: async (w) => ({ path: await conductorPath(w), json: conductor(w) }),
  },
  {
    route: "DELETE /v1/conductors/{id}",
    needs: "editor",
    call: async (w) => ({ path: await conductorPath(w) }),
  },
  {
    route: "POST /v1/ratings/calculate",
    needs: "viewer",
    call: () => ({ path: "/v1/ratings/calculate", json: CASE }),
  },
  { route: "GET /v1/ratings", needs: "ratings", call: withLine("/v1/ratings") },
  onLine("GET", "rating", "ratings"),
  onLine("GET", "forecast", "ratings"),
  ...[
    "forecast/accuracy",
    "rating/explanation",
    "rating/spans",
    "rating/settings",
    "rating/record",
    "rating/report",
    "rating/configurations/{version}",
  ].map((rest) => onLine("GET", rest, "viewer")),
  onLine("PATCH", "rating/settings", "editor", () => ({ equipment_limit: 2000 })),
  onLine("PUT", "rating/derating", "editor", derating),
  { ...onLine("DELETE", "rating/derating", "editor"), answers: [200, 409] },
  { ...onLine("POST", "rating/release", "editor", () => ({})), answers: [409] },
  {
    route: "PATCH /v1/spans/{id}",
    needs: "editor",
    call: async (w) => ({
      path: `/v1/spans/${(await ratedLine(w)).spans[0].id}`,
      json: { max_temperature: 70 },
    }),
  },
];
