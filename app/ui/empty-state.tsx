import { Stack, Text, ThemeIcon } from "@mantine/core";
import type { TablerIcon } from "@tabler/icons-react";
import IconInbox from "@tabler/icons-react/icons/IconInbox";
import type { ReactNode } from "react";

interface EmptyStateProps {
  icon?: TablerIcon;
  title: ReactNode;
  /** What to do next. */
  hint?: ReactNode;
  /** A button that does it. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon = IconInbox, title, hint, children }: EmptyStateProps): ReactNode {
  return (
    <Stack align="center" gap="xs" py="xl" px="md" ta="center">
      <ThemeIcon size={44} radius="xl" variant="light" color="gray">
        <Icon size={24} stroke={1.5} aria-hidden />
      </ThemeIcon>
      <Text component="div" fw={600}>
        {title}
      </Text>
      {hint && (
        <Text size="sm" c="dimmed" maw={460}>
          {hint}
        </Text>
      )}
      {children}
    </Stack>
  );
}
