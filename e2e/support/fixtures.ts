import { test as base, expect } from "@playwright/test";
import { reach } from "#testing/server.ts";

export { expect };

export const test = base.extend({
  server: async ({}, provide) => {
    await provide({ ...reach(process.env.SPANWATCH_URL), data: process.env.SPANWATCH_DATA });
  },
  baseURL: ({ server }, provide) => provide(server.url),
  org: async ({ server }, provide) => provide(await server.newOrg()),

  /** Every test also fails on an uncaught error, a failed hydration, or a breach of the content security policy. */
  page: async ({ page }, provide) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (/Content Security Policy|Minified React error/i.test(message.text())) faults.push(message.text());
    });
    await provide(page);
    expect(faults).toEqual([]);
  },
});
