import { Modal, type ModalProps } from "@mantine/core";
import type { ReactNode } from "react";
import { useT } from "../i18n/use-t.ts";

/** Mantine's Modal, with a close button that has a name. */
export function Dialog(props: ModalProps): ReactNode {
  return (
    <Modal
      centered
      closeButtonProps={{ "aria-label": useT()("ui.close") }}
      styles={{ title: { fontWeight: 600 } }}
      {...props}
    />
  );
}
