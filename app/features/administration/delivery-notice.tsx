import { Alert, Button, Stack } from "@mantine/core";
import IconAlertTriangle from "@tabler/icons-react/icons/IconAlertTriangle";
import IconMail from "@tabler/icons-react/icons/IconMail";
import type { ReactNode } from "react";
import type { Delivery } from "#services/member/mail-invitation.ts";
import { useT } from "../../i18n/use-t.ts";
import { Secret } from "../../ui/secret.tsx";

interface DeliveryNoticeProps {
  delivery: Delivery & { username: string };
  onClose: () => void;
}

export function DeliveryNotice({
  delivery: { username, mailed, activation_url },
  onClose,
}: DeliveryNoticeProps): ReactNode {
  const t = useT();
  return (
    <Stack gap="sm">
      <Alert color={mailed ? undefined : "yellow"} icon={mailed ? <IconMail /> : <IconAlertTriangle />}>
        {t(mailed ? "members.mailed" : "members.notMailed", { username })}
      </Alert>
      {activation_url && <Secret label={t("members.activationLink")} value={activation_url} />}
      <Button ml="auto" onClick={onClose}>
        {t("members.done")}
      </Button>
    </Stack>
  );
}
