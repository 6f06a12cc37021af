import { ActionIcon } from "@mantine/core";
import IconArrowUp from "@tabler/icons-react/icons/IconArrowUp";
import { type ReactNode, useSyncExternalStore } from "react";
import { useT } from "../i18n/use-t.ts";

const APPEARS_AFTER_PX = 100;

function onScroll(listener: () => void): () => void {
  window.addEventListener("scroll", listener, { passive: true });
  return () => window.removeEventListener("scroll", listener);
}

export function ScrollToTop(): ReactNode {
  const t = useT();
  const scrolled = useSyncExternalStore(
    onScroll,
    () => window.scrollY > APPEARS_AFTER_PX,
    () => false,
  );
  return (
    scrolled && (
      <ActionIcon
        variant="default"
        size="lg"
        radius="xl"
        pos="fixed"
        right={16}
        bottom={16}
        style={{ zIndex: 100 }}
        aria-label={t("ui.scrollToTop")}
        onClick={() => window.scrollTo({ top: 0 })}
      >
        <IconArrowUp size={18} />
      </ActionIcon>
    )
  );
}
