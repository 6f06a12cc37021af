import { cloudflare } from "@cloudflare/vite-plugin";
import { reactRouter } from "@react-router/dev/vite";
import { defineConfig } from "vite";

// `npm run dev` points this at the data folder.
const state = process.env.SPANWATCH_STATE;

export default defineConfig({
  plugins: [
    cloudflare({
      viteEnvironment: { name: "ssr" },
      remoteBindings: false,
      inspectorPort: false,
      persistState: state ? { path: state } : true,
    }),
    reactRouter(),
  ],
  build: {
    reportCompressedSize: false,
    // ECharts and MapLibre are large, and load only where they draw.
    chunkSizeWarningLimit: 1200,
  },
});
