/** The default export of each file in parts/. */
export interface Part {
  title: string;
  /** Returns blocks of Markdown. */
  run(): Promise<string[]>;
}

export type Goal = { measure: string; value: number; unit?: string } & (
  | { atLeast: number }
  | { atMost: number }
);

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function figure(value: number): string {
  return threeDigits.format(value);
}

export function table(head: string[], rows: (string | number)[][]): string {
  return [head, head.map(() => "---"), ...rows]
    .map((row) => `| ${row.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`)
    .join("\n");
}

export function goalTable(goals: Goal[]): string {
  const rows = goals.map((goal) => {
    const { measure, value, unit = "" } = goal;
    const [bound, met] =
      "atLeast" in goal
        ? [`at least ${figure(goal.atLeast)}`, value >= goal.atLeast]
        : [`at most ${figure(goal.atMost)}`, value <= goal.atMost];
    return [measure, `${figure(value)} ${unit}`.trim(), `${bound} ${unit}`.trim(), met ? "yes" : "no"];
  });
  return table(["measure", "result", "goal", "met"], rows);
}
