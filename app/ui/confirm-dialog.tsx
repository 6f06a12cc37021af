import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useT } from "../i18n/use-t.ts";
import { Dialog } from "./dialog.tsx";

interface ConfirmDialogProps {
  opened: boolean;
  title: string;
  /** What will happen. */
  children: ReactNode;
  /** The verb on the button; "Confirm" by default. */
  label?: string;
  /** Something is lost for good. */
  danger?: boolean;
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmDialog({
  children,
  label,
  danger,
  busy,
  onConfirm,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  const t = useT();
  return (
    <Dialog {...dialog}>
      <Text component="div" size="sm">
        {children}
      </Text>
      <Group justify="flex-end" gap="xs" mt="lg">
        <Button variant="default" data-autofocus onClick={dialog.onClose}>
          {t("ui.cancel")}
        </Button>
        <Button color={danger ? "red" : undefined} loading={busy} onClick={onConfirm}>
          {label ?? t("ui.confirm")}
        </Button>
      </Group>
    </Dialog>
  );
}
