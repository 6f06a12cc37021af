import { createTheme, type CSSVariablesResolver } from "@mantine/core";

const FONTS =
  'Inter, system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", "Liberation Sans", sans-serif';

/** One accent colour. Red and yellow (amber) mean trouble, and nothing else. */
export const theme = createTheme({
  primaryColor: "blue",
  primaryShade: 7,
  colors: {
    blue: [
      "#edf5fe",
      "#dbeafb",
      "#b4d3f6",
      "#8abbf1",
      "#66a7ed",
      "#3f8fe4",
      "#2377d0",
      "#1663b5",
      "#0f5297",
      "#0b4179",
    ],
    red: [
      "#fef0f0",
      "#fde0e0",
      "#fbc0c0",
      "#f89d9d",
      "#f58080",
      "#ec5a5a",
      "#dc3b3b",
      "#c22a2a",
      "#a82020",
      "#8c1818",
    ],
    yellow: [
      "#fff8e6",
      "#ffefc7",
      "#ffe09a",
      "#ffd06b",
      "#fbbf43",
      "#eba61c",
      "#c78408",
      "#966100",
      "#805200",
      "#694300",
    ],
    green: [
      "#ecf9f2",
      "#d7f2e3",
      "#aee4c7",
      "#81d4a8",
      "#5ac48d",
      "#36ad72",
      "#22935c",
      "#16794a",
      "#10663e",
      "#0b5232",
    ],
    dark: [
      "#dde3ea",
      "#bcc5d0",
      "#9ca8b6",
      "#6f7c8c",
      "#36414f",
      "#2b3542",
      "#212a35",
      "#1a212b",
      "#131922",
      "#0e131a",
    ],
  },
  black: "#17212e",
  fontFamily: FONTS,
  fontSizes: { md: "0.9375rem" },
  defaultRadius: "sm",
  radius: { sm: "0.375rem" },
  cursorType: "pointer",
  respectReducedMotion: true,
  headings: {
    fontFamily: FONTS,
    fontWeight: "600",
    sizes: {
      h1: { fontSize: "1.5rem", lineHeight: "1.25" },
      h2: { fontSize: "1.0625rem", lineHeight: "1.35" },
      h3: { fontSize: "0.9375rem", lineHeight: "1.4" },
      h4: { fontSize: "0.875rem", lineHeight: "1.4" },
    },
  },
  components: {
    Card: { defaultProps: { withBorder: true, padding: "md", radius: "md" } },
    Badge: { defaultProps: { variant: "light", tt: "none", fw: 600, radius: "sm" } },
    Anchor: { defaultProps: { inherit: true } },
  },
});

/** Mantine's own greys are too faint for WCAG AA. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    "--mantine-color-dimmed": "#566272",
    "--mantine-color-placeholder": "#667181",
    "--mantine-color-error": "var(--mantine-color-red-7)",
    "--mantine-color-default-border": "#d5dbe3",
    "--page-background": "#f4f6f9",
  },
  dark: {
    "--mantine-color-placeholder": "var(--mantine-color-dark-2)",
    "--mantine-color-error": "var(--mantine-color-red-4)",
    "--page-background": "var(--mantine-color-dark-8)",
  },
});
