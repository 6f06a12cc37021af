import { expect, test } from "./support/fixtures.ts";

test("a member is signed in by the fixture", async ({ page, signIn, org }) => {
  await signIn("viewer", "/");
  await expect(page).toHaveURL(`/orgs/${org.id}`);
  await signIn("backoffice", `/orgs/${org.id}`);
  await expect(page).toHaveURL(`/orgs/${org.id}`);
});
