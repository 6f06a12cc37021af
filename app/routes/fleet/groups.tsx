import { Card, SimpleGrid } from "@mantine/core";
import IconStack2 from "@tabler/icons-react/icons/IconStack2";
import { type ReactNode, useState } from "react";
import { z } from "zod";
import { type GroupSummary, newGroupSchema } from "#domain/group.ts";
import { idSchema } from "#domain/name.ts";
import { createGroup } from "#services/group/create.ts";
import { deleteGroup } from "#services/group/delete.ts";
import { summariseGroups } from "#services/group/summarise.ts";
import { useLiveFleet } from "../../features/fleet/use-live-fleet.ts";
import { useOrg } from "../../features/frame/use-org.ts";
import { CreateGroup } from "../../features/group/create-group.tsx";
import { GroupCard } from "../../features/group/group-card.tsx";
import { useAction } from "../../forms/use-action.ts";
import { useT } from "../../i18n/use-t.ts";
import { act, type ActionAnswer, submit } from "../../routing/act.server.ts";
import { load } from "../../routing/load.server.ts";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import type { Route } from "./+types/groups";

export function loader(args: Route.LoaderArgs): Promise<GroupSummary[]> {
  return load(args, summariseGroups);
}

export function action(args: Route.ActionArgs): Promise<ActionAnswer> {
  return act(args, {
    create: submit(newGroupSchema, createGroup, { toast: "groups.created" }),
    delete: submit(z.object({ id: idSchema }), (caller, { id }) => deleteGroup(caller, id), {
      toast: "groups.deleted",
    }),
  });
}

export default function Groups({ loaderData: groups }: Route.ComponentProps): ReactNode {
  const t = useT();
  const org = useOrg();
  const [doomed, setDoomed] = useState<GroupSummary | null>(null);
  const remove = useAction({ intent: "delete", onDone: () => setDoomed(null) });
  useLiveFleet();
  return (
    <>
      <PageHeader title={t("nav.groups")} actions={org.can("editor") && <CreateGroup />} />
      {groups.length === 0 ? (
        <Card>
          <EmptyState icon={IconStack2} title={t("groups.none")} hint={t("groups.noneHint")} />
        </Card>
      ) : (
        <SimpleGrid component="ul" aria-label={t("nav.groups")} minColWidth={260} m={0} p={0}>
          {groups.map((group) => (
            <GroupCard key={group.id} group={group} onDelete={() => setDoomed(group)} />
          ))}
        </SimpleGrid>
      )}
      {doomed && (
        <ConfirmDialog
          opened
          danger
          title={t("groups.deleteNamed", { name: doomed.name })}
          label={t("ui.delete")}
          busy={remove.busy}
          onConfirm={() => remove.run({ id: doomed.id })}
          onClose={() => setDoomed(null)}
        >
          {t("groups.deleteWarning")}
        </ConfirmDialog>
      )}
    </>
  );
}
