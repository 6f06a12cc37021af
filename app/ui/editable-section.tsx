import { ActionIcon, Text } from "@mantine/core";
import IconPencil from "@tabler/icons-react/icons/IconPencil";
import { type ReactNode, useState } from "react";
import { useT } from "../i18n/use-t.ts";
import { Section } from "./section.tsx";

interface EditableSectionProps {
  title: string;
  description?: string;
  /** Takes the place of the children while editing. */
  form: (close: () => void) => ReactNode;
  children: ReactNode;
}

/** A Section that toggles between showing its settings and editing them. */
export function EditableSection({ title, description, form, children }: EditableSectionProps): ReactNode {
  const t = useT();
  const [editing, setEditing] = useState(false);
  // The button stays while editing, so that the keyboard's focus is not lost.
  const toggle = (
    <ActionIcon
      variant={editing ? "light" : "subtle"}
      color="gray"
      aria-label={t("ui.editNamed", { name: title })}
      aria-expanded={editing}
      onClick={() => setEditing(!editing)}
    >
      <IconPencil size={18} />
    </ActionIcon>
  );
  return (
    <Section title={title} actions={toggle}>
      {description && (
        <Text size="sm" c="dimmed" mt={-8} mb="sm">
          {description}
        </Text>
      )}
      {editing ? form(() => setEditing(false)) : children}
    </Section>
  );
}
