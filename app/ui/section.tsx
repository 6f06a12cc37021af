import { Card, type CardProps, Group, Text, Title } from "@mantine/core";
import { type ReactNode, useId } from "react";

interface SectionProps extends CardProps {
  title: string;
  description?: string;
  actions?: ReactNode;
}

/** A titled card, which tests and screen readers find as a region of that name. */
export function Section({ title, description, actions, children, ...card }: SectionProps): ReactNode {
  const id = useId();
  return (
    <Card component="section" aria-labelledby={id} {...card}>
      <Group justify="space-between" gap="xs" mb="sm">
        <div>
          <Title order={2} id={id}>
            {title}
          </Title>
          {description && (
            <Text size="sm" c="dimmed">
              {description}
            </Text>
          )}
        </div>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Card>
  );
}
