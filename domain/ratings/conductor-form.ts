import { z } from "zod";
import { idSchema } from "../name.ts";
import { type FigureName, figureNames, FIGURES, THERMAL_FIGURES, toSi } from "./conductor-figures.ts";
import { type ConductorData, newConductorSchema } from "./conductor.ts";

function figureSchema(name: FigureName): z.ZodType<number | undefined> {
  const given = z.number().min(FIGURES[name].min).max(FIGURES[name].max);
  return name in THERMAL_FIGURES ? given : given.optional();
}

const { name, type, stranding, note } = newConductorSchema.shape;

/** With an `id`, it replaces that conductor. */
export const conductorFormSchema = z
  .object({
    id: idSchema.optional(),
    name,
    type,
    stranding,
    note,
    figures: z.object(Object.fromEntries(figureNames(FIGURES).map((key) => [key, figureSchema(key)]))),
  })
  .transform(({ id, figures, ...words }, context): { id: string | undefined; data: ConductorData } => {
    const inSi = figureNames(FIGURES).flatMap((key): [string, number][] => {
      const value = figures[key];
      return value === undefined ? [] : [[key, toSi(key, value)]];
    });
    const si = Object.fromEntries(inSi);
    const resistance = ["cool", "hot"].map((end) => ({
      temperature: si[`${end}_temperature`],
      ohm_per_m: si[`${end}_resistance`],
    }));
    const conductor = newConductorSchema.safeParse({ ...words, ...si, resistance });
    if (conductor.success) return { id, data: conductor.data };
    // Each figure is in its range by now, so what is left is how two of them compare.
    for (const { path } of conductor.error.issues) {
      const [figure, message] =
        path[0] === "resistance"
          ? ["hot_resistance", "conductors.notAMetal"]
          : ["outer_strand_diameter", "conductors.thickStrand"];
      context.addIssue({ code: "custom", path: ["figures", figure], message });
    }
    return z.NEVER;
  });
