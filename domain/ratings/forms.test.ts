import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CATALOGUE } from "./catalogue.ts";
import { figureNames, FIGURES, sheetFigure } from "./conductor-figures.ts";
import { conductorFormSchema } from "./conductor-form.ts";
import { readGroundProfile } from "./ground-profile.ts";

describe("a ground profile", () => {
  const POINTS = [
    { x: 0, z: -20 },
    { x: 150.5, z: -18.25 },
  ];

  test.each([
    "0 -20\n150.5 -18.25",
    "0,-20\r\n150.5,-18.25\r\n\r\n",
    "0, -20\r150.5, -18.25",
    "\uFEFFPerfil del vano\nx (m);z (m)\n0;-20\n;\n150,5;−18,25;",
    "0\t-20\t\n150,500\t-18,250",
    '"x","z"\n"0","-20"\n"150,5","-18,25"',
  ])("is read from %j", (text) => expect(readGroundProfile(text)).toEqual(POINTS));

  test.each([
    ["0 -20\n150 low", "Line 2"],
    ["0,-20\n150,5,-18,25", "Line 2"],
    ["x z\n\n-5 -20\n10 -20", "Line 3"],
    ["x;z\nn/a;-20\n5;-20\n10;-20", "Line 2"],
    ["about 0,-20\n5,-20\n10,-20", "Line 1"],
    ["only words", "Line 1"],
    ["0 -20", "from 2 to 200"],
  ])("%j is refused with its cause", (text, cause) => expect(() => readGroundProfile(text)).toThrow(cause));

  test("comes back as it was written, with any separator and decimal mark", async () => {
    const metres = (min, max) => fc.integer({ min, max }).map((millimetres) => millimetres / 1000);
    const points = fc.array(fc.record({ x: metres(0, 2e6), z: metres(-2e6, 2e6) }), { minLength: 2 });
    const style = fc.constantFrom(["\t", "."], ["\t", ","], [";", ","], [" ", ","], [",", "."], [", ", "."]);
    await fc.assert(
      fc.property(points, style, (written, [separator, mark]) => {
        const text = written.map(({ x, z }) =>
          [x, z].map((value) => String(value).replace(".", mark)).join(separator),
        );
        expect(readGroundProfile(text.join("\n"))).toEqual(written);
      }),
      { seed: 738, numRuns: 300 },
    );
  });
});

describe("a conductor's form", () => {
  const formOf = (conductor) => ({
    name: conductor.name,
    figures: Object.fromEntries(
      figureNames(FIGURES).map((name) => [name, sheetFigure(conductor, name) ?? undefined]),
    ),
  });

  test("shows a data sheet's units, and saves every catalogue conductor's figures unchanged", () => {
    expect(formOf(CATALOGUE[0]).figures).toMatchObject({
      diameter: 28.143,
      hot_resistance: 0.08637,
      modulus: 75.2,
    });
    for (const conductor of CATALOGUE) {
      const given = Object.entries(conductor).filter(
        ([name, value]) => typeof value === "number" || name === "resistance",
      );
      expect(conductorFormSchema.parse(formOf(conductor)).data).toEqual({
        name: conductor.name,
        ...Object.fromEntries(given),
      });
    }
  });

  test.each([
    [{ diameter: 0.028 }, "diameter"],
    [{ outer_strand_diameter: 30 }, "outer_strand_diameter"],
    [{ hot_resistance: 0.05 }, "hot_resistance"],
  ])("marks the figure at fault in %j", (change, name) => {
    const form = formOf(CATALOGUE[0]);
    const { error } = conductorFormSchema.safeParse({ ...form, figures: { ...form.figures, ...change } });
    expect(error.issues.map(({ path }) => path)).toEqual([["figures", name]]);
  });
});
