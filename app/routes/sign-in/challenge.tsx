import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { redirect } from "react-router";
import { z } from "zod";
import { codeSchema } from "#domain/account/credentials.ts";
import { answerChallenge } from "#services/two-factor/answer-challenge.ts";
import { callerFor } from "../../context.ts";
import { CodeInput } from "../../features/sign-in/code-input.tsx";
import { nextPage } from "../../features/sign-in/flow.server.ts";
import { SignInCard } from "../../features/sign-in/sign-in-card.tsx";
import { LogOutButton } from "../../features/sign-in/ways-out.tsx";
import { ActionForm, useActionForm } from "../../forms/action-form.tsx";
import { useT } from "../../i18n/use-t.ts";
import { act, type ActionAnswer, submit } from "../../routing/act.server.ts";
import type { Route } from "./+types/challenge";

export function loader(args: Route.LoaderArgs): null {
  if (callerFor(args.context).hurdle !== "code_required") throw redirect(nextPage(args));
  return null;
}

export function action(args: Route.ActionArgs): Promise<ActionAnswer> {
  return act(args, {
    verify: submit(z.object({ code: codeSchema }), (caller, { code }) => answerChallenge(caller, code), {
      fieldOf: { wrong_code: "code" },
      redirect: () => nextPage(args),
    }),
  });
}

export default function Challenge(): ReactNode {
  const t = useT();
  const form = useActionForm<{ code: string }>({ intent: "verify" });
  return (
    <SignInCard title={t("twoFactor.title")} hint={t("twoFactor.challengeHint")}>
      <ActionForm form={form}>
        <CodeInput field={form.fields.code} submits recoverable />
        <Button type="submit" loading={form.busy}>
          {t("twoFactor.verify")}
        </Button>
      </ActionForm>
      <LogOutButton />
    </SignInCard>
  );
}
