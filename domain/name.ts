import { z } from "zod";

/** What people call a thing: one line of text. */
export const nameSchema = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .regex(/^\P{Cc}*$/u, "must be one line, without control characters");

export const idSchema = z.string().min(1).max(64);
