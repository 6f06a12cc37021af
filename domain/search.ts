/** Search ignores case and accents. */
export function searchForm(text: string): string {
  return text.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();
}
