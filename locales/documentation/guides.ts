import { translatorFor } from "../catalogue.ts";
import type { Language } from "../language.ts";
import type { Block, Guide, GuideName } from "./guide.ts";
import installationEn from "./installation-en.ts";
import installationEs from "./installation-es.ts";
import manualEn from "./manual-en.ts";
import manualEs from "./manual-es.ts";

export const GUIDES: Record<GuideName, Record<Language, Guide>> = {
  installation: { en: installationEn, es: installationEs },
  manual: { en: manualEn, es: manualEs },
};

function reworded(block: Block, word: (text: string) => string): Block {
  if (typeof block === "string") return word(block);
  if ("steps" in block) return { steps: block.steps.map(word) };
  if ("code" in block) return { code: word(block.code) };
  return { terms: block.terms.map(([term, meaning]) => [word(term), word(meaning)]) };
}

/** With the address filled in, and in each [[…]] the message in place of its key. */
export function readGuide(name: GuideName, language: Language, url: string): Guide {
  const t = translatorFor(language);
  const word = (text: string): string =>
    text.replaceAll(/(?<=\[\[).+?(?=\]\])/g, (key) => t.maybe(key) ?? key).replaceAll("{url}", () => url);
  const guide = GUIDES[name][language];
  const sections = Object.entries(guide.sections).map(([anchor, { heading, blocks }]) => [
    anchor,
    { heading, blocks: blocks.map((block) => reworded(block, word)) },
  ]);
  return { ...guide, sections: Object.fromEntries(sections) };
}
