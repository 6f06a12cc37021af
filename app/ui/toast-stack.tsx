import { VisuallyHidden } from "@mantine/core";
import { Notifications, notifications } from "@mantine/notifications";
import IconAlertCircle from "@tabler/icons-react/icons/IconAlertCircle";
import IconAlertTriangle from "@tabler/icons-react/icons/IconAlertTriangle";
import IconBellRinging from "@tabler/icons-react/icons/IconBellRinging";
import IconCheck from "@tabler/icons-react/icons/IconCheck";
import IconInfoCircle from "@tabler/icons-react/icons/IconInfoCircle";
import type { ReactNode } from "react";
import { useT } from "../i18n/use-t.ts";

const TYPES = {
  success: { color: "green", Icon: IconCheck, autoClose: 5000 },
  info: { color: "blue", Icon: IconInfoCircle, autoClose: 5000 },
  warning: { color: "yellow", Icon: IconAlertTriangle, autoClose: 10_000 },
  error: { color: "red", Icon: IconAlertCircle, autoClose: 10_000 },
  triggered: { color: "red", Icon: IconBellRinging, autoClose: 15_000 },
  renotification: { color: "yellow", Icon: IconBellRinging, autoClose: 15_000 },
};
export type ToastType = keyof typeof TYPES;

const MAX_TOASTS = 5;

export function showToast(type: ToastType, message: ReactNode, title?: string): void {
  const { Icon, ...look } = TYPES[type];
  notifications.show({
    ...look,
    title,
    message,
    icon: <Icon size={18} />,
    withBorder: true,
    styles: { description: { color: "var(--mantine-color-text)" } },
    closeButtonProps: { children: <CloseLabel /> },
  });
}

function CloseLabel(): ReactNode {
  return <VisuallyHidden>{useT()("ui.close")}</VisuallyHidden>;
}

export default function ToastStack(): ReactNode {
  return <Notifications position="bottom-right" limit={MAX_TOASTS} />;
}
