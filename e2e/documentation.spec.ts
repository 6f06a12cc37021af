import { expect, test, visit } from "./support/fixtures.ts";

test("the documentation follows the reader's language, and offers each guide in the other", async ({
  page,
  server,
  signIn,
}) => {
  await signIn("viewer", "/documentation/product");
  await page.getByRole("link", { name: "Guía de instalación (Español)" }).click();
  await expect(page.getByRole("region", { name: "Carga tus líneas" })).toContainText(
    "Abre Líneas y elige Importar líneas.",
  );
  await expect(page.getByRole("region", { name: "Conéctalos" })).toContainText(
    `curl ${server.url}/v1/devices/`,
  );

  await page.goBack();
  await page.getByRole("link", { name: "User manual (English)" }).click();
  await page.getByRole("link", { name: "Your account" }).click();
  await expect(page.getByRole("heading", { name: "Your account" })).toBeInViewport();
  await page.getByRole("combobox", { name: "Language" }).selectOption("Español");
  await expect(page.getByRole("heading", { name: "Manual de usuario" })).toBeVisible();

  await visit(page, "/documentation/api");
  await page.getByText("Crear un token de API, hasta tu propio rol").click();
  await expect(page.getByRole("row", { name: /^expires_at/ }).first()).toContainText("hasta que se revoque");
});
