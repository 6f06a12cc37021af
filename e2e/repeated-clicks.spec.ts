import { button } from "./support/controls.ts";
import { expect, test } from "./support/fixtures.ts";

// With motion, a dialog is still there for a moment after its work is done.
test.use({ reducedMotion: "no-preference" });

/** Double-clicks without pause for as long as the button is on the page, and counts what that sent. */
async function postsFromHammering(page, target) {
  let posts = 0;
  page.on("request", (request) => request.method() === "POST" && posts++);
  await target.evaluate(async (element) => {
    while (element.isConnected) {
      element.click();
      element.click();
      await new Promise((next) => setTimeout(next));
    }
  });
  return posts;
}

test("a form is sent once, however often its button is clicked", async ({ page, org, signIn }) => {
  await signIn("editor", `/orgs/${org.id}/device-groups`);
  await button(page, "Create group").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name").fill("Coast");
  expect(await postsFromHammering(page, button(dialog, "Create"))).toBe(1);
  const { results } = await org.viewer.get("/v1/device_groups");
  expect(results.map(({ name }) => name)).toEqual(["Coast"]);
});

test("a confirmation is sent once, however often its button is clicked", async ({ page, org, signIn }) => {
  await org.editor.post("/v1/device_groups", { name: "Coast" });
  await signIn("editor", `/orgs/${org.id}/device-groups`);
  await button(page, "Delete Coast").click();
  expect(await postsFromHammering(page, button(page.getByRole("dialog"), "Delete"))).toBe(1);
  expect((await org.viewer.get("/v1/device_groups")).results).toEqual([]);
});
