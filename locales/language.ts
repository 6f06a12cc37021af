export const LANGUAGES = ["en", "es"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own language, so that a reader who is lost can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", es: "Español" };

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

/** The language we have that an Accept-Language header ranks highest; English when it names none. */
export function acceptedLanguage(header: string | null): Language {
  const ranked = (header ?? "")
    .toLowerCase()
    .split(",")
    .map((entry) => ({
      language: /[a-z]+/.exec(entry)?.[0],
      weight: Number(/;\s*q=([\d.]+)/.exec(entry)?.[1] ?? 1),
    }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  return ranked.map(({ language }) => language).find(isLanguage) ?? "en";
}
