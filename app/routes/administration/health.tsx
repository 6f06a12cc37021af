import { type ReactNode, useEffect } from "react";
import { useRevalidator } from "react-router";
import type { Health } from "#domain/health.ts";
import { SECOND } from "#domain/time.ts";
import { readHealth } from "#services/health/read.ts";
import { BackofficeHeader } from "../../features/administration/backoffice-header.tsx";
import { HealthReport } from "../../features/administration/health-report.tsx";
import { load } from "../../routing/load.server.ts";
import type { Route } from "./+types/health";

const REFRESH_EVERY = 15 * SECOND;

export function loader(args: Route.LoaderArgs): Promise<Health> {
  return load(args, readHealth);
}

export { ErrorPage as ErrorBoundary } from "../../features/frame/error-page.tsx";

export default function HealthPage({ loaderData }: Route.ComponentProps): ReactNode {
  const { revalidate } = useRevalidator();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || void revalidate(), REFRESH_EVERY);
    return () => clearInterval(timer);
  }, [revalidate]);
  return (
    <>
      <BackofficeHeader />
      <HealthReport health={loaderData} />
    </>
  );
}
