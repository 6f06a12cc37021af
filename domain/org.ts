import { z } from "zod";
import { nameSchema } from "./name.ts";

export const newOrgSchema = z.object({
  name: nameSchema,
  owner: z.string().max(254).optional().describe("A backoffice admin to make its owner. Invite anyone else."),
});
export type NewOrg = z.output<typeof newOrgSchema>;
