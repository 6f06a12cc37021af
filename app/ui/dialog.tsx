import { Modal, type ModalProps } from "@mantine/core";
import type { MouseEvent, ReactNode } from "react";
import { useT } from "../i18n/use-t.ts";

function ignore(event: MouseEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Mantine's Modal, with a close button that has a name. It takes no clicks while it fades out. */
export function Dialog(props: ModalProps): ReactNode {
  return (
    <Modal
      centered
      closeButtonProps={{ "aria-label": useT()("ui.close") }}
      styles={{ title: { fontWeight: 600 } }}
      onClickCapture={props.opened ? undefined : ignore}
      {...props}
    />
  );
}
