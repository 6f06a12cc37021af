import type { ReactNode } from "react";
import { listAuditEvents } from "#services/audit/list.ts";
import { AuditTrail } from "../../features/administration/audit-trail.tsx";
import { type AuditView, auditView } from "../../features/administration/audit-view.server.ts";
import { useOrg } from "../../features/frame/use-org.ts";
import { useT } from "../../i18n/use-t.ts";
import { load } from "../../routing/load.server.ts";
import { PageHeader } from "../../ui/page-header.tsx";
import type { Route } from "./+types/audit";

export function loader(args: Route.LoaderArgs): Promise<AuditView> {
  return load(args, (caller) =>
    auditView(caller, args.url, listAuditEvents, `/v1/orgs/${args.params.orgId}/audit`),
  );
}

export default function Audit({ loaderData }: Route.ComponentProps): ReactNode {
  const t = useT();
  return (
    <>
      <PageHeader title={t("nav.auditTrail")} description={t("auditTrail.hint")} />
      <AuditTrail view={loaderData} name={useOrg().name} />
    </>
  );
}
