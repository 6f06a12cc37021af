import { expect, test } from "vitest";
import { translatorFor } from "../catalogue.ts";
import { GUIDE_NAMES } from "./guide.ts";
import { GUIDES } from "./guides.ts";

const marksOf = (block) => JSON.stringify(block).match(/\[\[[\w.]+\]\]|`.+?`/g) ?? [];

test.each(GUIDE_NAMES)("the %s names only controls that the screens have", (name) => {
  const keys = marksOf(GUIDES[name].en).flatMap((mark) => /^\[\[(.+)\]\]$/.exec(mark)?.[1] ?? []);
  expect(keys).not.toEqual([]);
  expect(keys.filter((key) => !translatorFor("en").maybe(key))).toEqual([]);
});

test.each(GUIDE_NAMES)("the %s has the same sections, controls and code in both languages", (name) => {
  const outline = ({ sections }) =>
    Object.entries(sections).map(([anchor, { blocks }]) => [
      anchor,
      blocks.map((block) => block.code ?? marksOf(block)),
    ]);
  expect(outline(GUIDES[name].es)).toEqual(outline(GUIDES[name].en));
});
