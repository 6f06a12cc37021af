import { existsSync } from "node:fs";
import { findOnPath } from "./bootstrap/run.js";
import { runTool } from "./project.ts";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export function installedChromium(): string | undefined {
  return process.env.CHROMIUM_PATH || PROGRAMS.map(findOnPath).find((path) => path !== undefined);
}

/** The machine's own if it has one; else Debian's where we may install it; else Playwright's. */
export async function findChromium(): Promise<string> {
  if (!installedChromium() && process.getuid?.() === 0 && findOnPath("apt-get")) {
    await runTool("apt-get", ["update", "-qq"]);
    await runTool("apt-get", ["install", "-qqy", "chromium"], { DEBIAN_FRONTEND: "noninteractive" });
  }
  const installed = installedChromium();
  if (installed) return installed;
  const path = (await import("@playwright/test")).chromium.executablePath();
  if (!existsSync(path)) await runTool("playwright", ["install", "chromium"]);
  return path;
}
