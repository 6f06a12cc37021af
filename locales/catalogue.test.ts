import { describe, expect, test } from "vitest";
import { KNOWN_FIELDS } from "#domain/fields.ts";
import { AREAS, translatorFor } from "./catalogue.ts";
import { acceptedLanguage } from "./language.ts";
import { messageEntries } from "./messages.ts";

const entries = (language) => Object.values(AREAS[language]).flatMap((area) => messageEntries(area));
const placeholders = (text) => [...new Set(text.match(/\{\{.*?\}\}/g))].toSorted();
const shape = (language) =>
  Object.fromEntries(entries(language).map(([key, text]) => [key, placeholders(text)]));

describe("the catalogue", () => {
  test("has the same messages, with the same placeholders, in both languages", () => {
    expect(shape("es")).toEqual(shape("en"));
  });

  test.each(["en", "es"])("has no empty message and no key twice in %s", (language) => {
    const keys = entries(language).map(([key]) => key);
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
    expect(entries(language).filter(([, text]) => text.trim() === "")).toEqual([]);
  });

  test("names every known field", () => {
    expect(
      Object.keys(KNOWN_FIELDS).filter((field) => !translatorFor("en").maybe(`fields.${field}`)),
    ).toEqual([]);
  });
});

describe("a translator", () => {
  const t = translatorFor("es");

  test("leaves a user's text as it is", () => {
    const name = "<b>{{name}} $t(ui.save) $& & co</b>";
    expect(t("ui.editNamed", { name })).toBe(`Editar ${name}`);
  });

  test("words a problem by its code, and falls back on its detail", () => {
    expect(t.problem({ code: "body_too_large", message: "", params: { limit: 5 } })).toBe(
      "Supera el límite de 5 bytes.",
    );
    expect(t.problem({ code: "unheard_of", message: "The cause." })).toBe("The cause.");
  });
});

test.each([
  [null, "en"],
  ["es-MX,es;q=0.9,en;q=0.8", "es"],
  ["fr-FR, en;q=0.4, ES;q=0.7", "es"],
  ["es;q=0, de", "en"],
  ["en-GB,es", "en"],
  ["et,*;q=0.5", "en"],
])("Accept-Language %s gives %s", (header, language) => {
  expect(acceptedLanguage(header)).toBe(language);
});
