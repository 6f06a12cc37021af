import type { Env } from "./env.ts";

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

/** Throws if the mail was not handed over. Under `npm start` it lands in the data folder instead. */
export async function sendMail(env: Env, { to, subject, text }: Mail): Promise<void> {
  const from = env.MAIL_FROM || `spanwatch@${new URL(env.PUBLIC_URL).hostname}`;
  const mail = { from, to, subject: subject.replaceAll(/\p{Cc}+/gu, " "), text };
  if (!env.LAUNCHER) {
    await env.EMAIL.send(mail);
    return;
  }
  const response = await env.LAUNCHER.fetch("http://launcher/mail", {
    method: "POST",
    body: JSON.stringify(mail),
  });
  if (!response.ok) throw new Error(`The mail could not be saved: ${await response.text()}`);
}
