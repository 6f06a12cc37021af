import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** The rules whose answer depends on the theme or the width. */
const RULES_OF_LOOK = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"];

async function gravest(axe) {
  const { violations } = await axe.setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/** No serious finding of axe's in light at a desk, nor in dark at 390 px, where nothing scrolls sideways. */
export async function expectAccessible(page) {
  const desk = page.viewportSize();
  const axe = () => new AxeBuilder({ page }).options({ resultTypes: ["violations"] });
  expect.soft(await gravest(axe()), page.url()).toEqual([]);

  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.locator("html")).toHaveAttribute("data-mantine-color-scheme", "dark");
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await expect.configure({ soft: true }).poll(width, { message: page.url(), timeout: 5000 }).toBe(390);
  expect.soft(await gravest(axe().withRules(RULES_OF_LOOK)), `${page.url()}, dark`).toEqual([]);

  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize(desk);
}
