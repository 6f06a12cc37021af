import { z } from "zod";
import { idSchema } from "#domain/name.ts";
import { newOrgSchema } from "#domain/org.ts";
import { newTokenSchema } from "#domain/token.ts";
import { createOrg } from "#services/org/create.ts";
import { createToken } from "#services/token/create.ts";
import { revokeToken } from "#services/token/revoke.ts";
import { type Endpoint, endpoint } from "./endpoint.ts";

const tag = "Organisations";
const orgParams = z.object({ org_id: idSchema });

export const orgEndpoints: Endpoint[] = [
  endpoint(
    {
      method: "POST",
      path: "/v1/orgs",
      tag,
      summary: "Create an organisation (backoffice)",
      body: newOrgSchema,
      status: 201,
      answer: z.object({ id: z.string(), name: z.string() }),
    },
    ({ caller, body }) => createOrg(caller, body),
  ),
  endpoint(
    {
      method: "POST",
      path: "/v1/orgs/{org_id}/tokens",
      tag,
      summary: "Create an API token, up to your own role",
      params: orgParams,
      body: newTokenSchema,
      status: 201,
      answer: z.object({ id: z.string(), token: z.string().describe("Shown only this once.") }),
    },
    ({ caller, body }) => createToken(caller, body),
  ),
  endpoint(
    {
      method: "DELETE",
      path: "/v1/orgs/{org_id}/tokens/{token_id}",
      tag,
      summary: "Revoke a token (its creator, or an admin)",
      params: orgParams.extend({ token_id: idSchema }),
    },
    ({ caller, params }) => revokeToken(caller, params.token_id),
  ),
];
