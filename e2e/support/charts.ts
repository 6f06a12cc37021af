import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expect } from "./fixtures.ts";

export const chartOf = (scope, name) => scope.getByRole("figure", { name, exact: true });

export async function download(page, title, format) {
  await page.getByRole("button", { name: `Download ${title}`, exact: true }).click();
  const saved = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: `Download ${format}` }).click();
  return readFileSync(await (await saved).path());
}

/** The rows of a plot's CSV. */
export async function plottedRows(page, title) {
  const text = String(await download(page, title, "CSV"));
  return Papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
}

/** What the keyboard's crosshair says after these keys. */
export async function expectReading(page, title, keys, text) {
  const slider = page.getByRole("slider", { name: `Readings of ${title}`, exact: true });
  await expect(async () => {
    for (const key of keys) await slider.press(key);
    await expect(slider).toHaveAttribute("aria-valuetext", text, { timeout: 500 });
  }).toPass({ timeout: 20_000 });
}

/** Reads the first trace back off the picture, by the labels of its axis: its unbroken lines, and the top of its band. */
export async function drawnValues(chart) {
  const svg = chart.locator(".echarts-for-react svg");
  await svg.locator('path[stroke-width="1.5"]').first().waitFor({ state: "attached" });
  return svg.evaluate((picture) => {
    const [low, high] = [...picture.querySelectorAll('text[text-anchor="end"]')]
      .map((label) => ({ value: Number(label.textContent), y: label.getCTM().f }))
      .filter(({ value }) => !Number.isNaN(value));
    const valueAt = (y) =>
      Math.round(low.value + ((y - low.y) * (high.value - low.value)) / (high.y - low.y));
    const valuesOf = (path) => [...path.matchAll(/[\d.]+ ([\d.]+)/g)].map(([, y]) => valueAt(Number(y)));
    const outline = (width) => picture.querySelector(`path[stroke-width="${width}"]`).getAttribute("d");
    return {
      lines: outline(1.5)
        .split("M")
        .map(valuesOf)
        .filter((values) => values.length > 0),
      peak: Math.max(...valuesOf(outline(0.7))),
    };
  });
}

/** Drags across a plot, between two shares of its width. */
export async function dragAcross(page, chart, from, to) {
  const layer = chart.locator("[data-zooms]");
  await layer.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await layer.boundingBox();
  await page.mouse.move(x + from * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + to * width, y + height / 2, { steps: 3 });
  await page.mouse.up();
}
