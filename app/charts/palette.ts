import { useComputedColorScheme } from "@mantine/core";

export interface Palette {
  /** None is red or amber, which mean trouble. */
  traces: string[];
  /** From weak to strong. */
  ramp: string[];
  trouble: string;
  text: string;
  lines: string;
  surface: string;
}

const PALETTES: Record<"light" | "dark", Palette> = {
  light: {
    traces: ["#1663b5", "#0d9488", "#8b4fd6", "#475569", "#5c940d", "#c2419a", "#22a7d6", "#312e81"],
    ramp: ["#b4d3f6", "#66a7ed", "#2377d0", "#0f5297", "#312e81"],
    trouble: "#c22a2a",
    text: "#566272",
    lines: "#e4e8ee",
    surface: "#ffffff",
  },
  dark: {
    traces: ["#66a7ed", "#2dd4bf", "#b794f6", "#cbd5e1", "#a3d55d", "#f08fd0", "#a5ecfb", "#7c83f5"],
    ramp: ["#0f5297", "#2377d0", "#66a7ed", "#b4d3f6", "#ffffff"],
    trouble: "#f58080",
    text: "#9ca8b6",
    lines: "#2b3542",
    surface: "#1a212b",
  },
};

export function usePalette(): Palette {
  return PALETTES[useComputedColorScheme()];
}

export function colourAt({ traces, text }: Palette, index: number): string {
  return traces[index % traces.length] ?? text;
}
