import type { Spanwatch } from "./spanwatch.ts";

/** Signs the first admin in, accepts the terms, and returns the Cookie header. */
export async function signIn({ url, admin }: Spanwatch): Promise<string> {
  const post = (path: string, form: Record<string, string>, cookie = ""): Promise<Response> =>
    fetch(url + path, {
      method: "POST",
      body: new URLSearchParams(form),
      headers: { cookie },
      redirect: "manual",
    });
  const login = await post("/accounts/login", {
    intent: "password",
    username: admin.email,
    password: admin.password,
  });
  const cookie = login.headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");
  await post("/accept-terms-and-conditions", { agreed: "on" }, cookie);
  return cookie;
}
