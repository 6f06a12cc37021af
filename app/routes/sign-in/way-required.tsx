import { Button, Code, List } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, redirect } from "react-router";
import { type AuthMechanism, isWayIn, type Proof, PROVIDERS, waysIn } from "#domain/account/sign-in.ts";
import { entryDemands } from "#services/org/entry-demands.ts";
import { nextPage, toProvider } from "../../features/sign-in/flow.server.ts";
import { ProviderButtons } from "../../features/sign-in/provider-buttons.tsx";
import { SignInCard } from "../../features/sign-in/sign-in-card.tsx";
import { useT } from "../../i18n/use-t.ts";
import { act, type ActionAnswer } from "../../routing/act.server.ts";
import { load } from "../../routing/load.server.ts";
import { LOGIN_PATH, withReturnAddress } from "../../routing/paths.ts";
import type { Route } from "./+types/way-required";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ name: string; ways: AuthMechanism[]; next: string }> {
  const demands = await load(args, entryDemands);
  if (demands === null) throw redirect(nextPage(args));
  return { name: demands.name, ways: waysIn(demands.mechanisms), next: nextPage(args) };
}

export function action(args: Route.ActionArgs): Promise<ActionAnswer> {
  return act(args, { provider: toProvider(args, "login") });
}

export default function WayRequired({ loaderData: { name, ways, next } }: Route.ComponentProps): ReactNode {
  const t = useT();
  const accepts = (method: Proof["method"]): boolean =>
    ways.some((way) => isWayIn([way], { method, tenantId: way.tid ?? null, secondFactor: false }));
  return (
    <SignInCard title={t("signIn.wayRequired")} hint={t("signIn.wayRequiredHint", { org: name })}>
      <List size="sm">
        {ways.map(({ type, tid }) => (
          <List.Item key={`${type} ${tid}`}>
            {t(`mechanisms.${type}`)} {tid && <Code>{tid}</Code>}
          </List.Item>
        ))}
      </List>
      <ProviderButtons providers={PROVIDERS.filter(accepts)} />
      {accepts("password") && (
        <Button component={Link} to={withReturnAddress(`${LOGIN_PATH}?again`, next)} variant="default">
          {t("signIn.withPassword")}
        </Button>
      )}
    </SignInCard>
  );
}
