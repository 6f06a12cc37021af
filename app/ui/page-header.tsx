import { Anchor, Group, Stack, Text, Title } from "@mantine/core";
import IconChevronLeft from "@tabler/icons-react/icons/IconChevronLeft";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { PageTitle } from "./page-title.tsx";

interface PageHeaderProps {
  /** Of the page and of the window. */
  title: string;
  /** In place of the plain heading: an EditableName, for example. */
  heading?: ReactNode;
  back?: { to: string; label: string };
  description?: string;
  /** Buttons at the end of the heading's row. */
  actions?: ReactNode;
  /** Below the heading: the page's Facts, for example. */
  children?: ReactNode;
}

export function PageHeader({
  title,
  heading,
  back,
  description,
  actions,
  children,
}: PageHeaderProps): ReactNode {
  return (
    <Stack gap={6} mb="md">
      <PageTitle>{title}</PageTitle>
      {back && (
        <Anchor
          component={Link}
          to={back.to}
          fz="sm"
          display="flex"
          w="fit-content"
          ml={-4}
          style={{ alignItems: "center" }}
        >
          <IconChevronLeft size={16} aria-hidden />
          {back.label}
        </Anchor>
      )}
      <Group justify="space-between" gap="xs">
        {heading ?? <Title>{title}</Title>}
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {description && (
        <Text size="sm" c="dimmed" maw={760}>
          {description}
        </Text>
      )}
      {children}
    </Stack>
  );
}
