import { z } from "zod";
import { roleSchema } from "./access.ts";
import { nameSchema } from "./name.ts";

export const newTokenSchema = z.object({ name: nameSchema, role: roleSchema });
export type NewToken = z.output<typeof newTokenSchema>;
