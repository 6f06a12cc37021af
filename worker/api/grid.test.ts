import { expect, test } from "vitest";
import { addLine } from "#testing/grid.ts";
import { newOrg } from "#testing/runtime.ts";

test("a file becomes a line with towers and geodesic spans", async () => {
  const line = await addLine(await newOrg(), { name: "North", voltage: "220000" });
  expect(line).toMatchObject({ name: "North", voltage_nominal: 220_000 });
  expect(line.tower_ids).toHaveLength(4);
  // 0.004° along the parallel of 40°, whose radius on WGS 84 is 4,892,707.6 m.
  expect(line.spans[0].length).toBeCloseTo(341.575, 2);
  expect(line.spans[0].azimuth).toBeCloseTo(90, 2);
});
