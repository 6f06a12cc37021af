import { createContext, use } from "react";
import { isKnownField } from "#domain/fields.ts";
import type { Translator } from "#locales/translator.ts";

export const TranslatorContext = createContext<Translator | null>(null);

export function useT(): Translator {
  const t = use(TranslatorContext);
  if (t === null) throw new Error("The entry modules provide the translator.");
  return t;
}

/** A field that Spanwatch does not know goes by its own name. */
export function fieldLabel(t: Translator, field: string): string {
  return isKnownField(field) ? t(`fields.${field}`) : field;
}

export function deviceTypeLabel(t: Translator, type: string): string {
  return t.maybe(`deviceTypes.${type}`) ?? type;
}
