function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function shown(value: unknown): string {
  if (value === null || value === undefined || value === "") return "—";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** An event's details as lines of text, with each change as "old → new". */
export function detailLines({ from, to, ...rest }: Record<string, unknown>): string[] {
  const lines = Object.entries(rest).flatMap(([name, value]) =>
    value === null ? [] : `${name}: ${shown(value)}`,
  );
  if (from === undefined && to === undefined) return lines;
  if (!isRecord(from) || !isRecord(to)) return [...lines, `${shown(from)} → ${shown(to)}`];
  return [
    ...lines,
    ...Object.keys({ ...from, ...to }).map((name) => `${name}: ${shown(from[name])} → ${shown(to[name])}`),
  ];
}
