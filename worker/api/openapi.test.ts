import { expect, test } from "vitest";
import { API_SPANISH } from "#locales/documentation/api-es.ts";
import { clientFor } from "#testing/runtime.ts";

const UNIT = /^\S{1,4}(?<!\p{L}{3})$/u;

function textsOf(node) {
  return Object.entries(node ?? {}).flatMap(([key, value]) => {
    if (typeof value === "object") return key === "tags" ? value : textsOf(value);
    return key === "summary" || key === "description" ? value : [];
  });
}

test("every text of the API's reference has its Spanish, and no Spanish is left over", async () => {
  const texts = new Set(textsOf((await clientFor().get("/v1/openapi.json")).paths));
  expect([...texts].filter((text) => !(text in API_SPANISH) && !UNIT.test(text))).toEqual([]);
  expect(Object.keys(API_SPANISH).filter((text) => !texts.has(text))).toEqual([]);
});
