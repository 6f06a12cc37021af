import type { Config } from "@react-router/dev/config";

export default {
  ssr: true,
  // Finds every route's packages at the start of `npm run dev`; otherwise each new one reloads the page.
  future: { unstable_optimizeDeps: true },
} satisfies Config;
