import { Card, Group, Text } from "@mantine/core";
import IconAlertTriangle from "@tabler/icons-react/icons/IconAlertTriangle";
import IconClockPause from "@tabler/icons-react/icons/IconClockPause";
import { type ReactNode, useId } from "react";
import { useT } from "../i18n/use-t.ts";
import classes from "./kit.module.css";

export interface StatProps {
  /** With its unit. Null and undefined read "No data". */
  value: ReactNode;
  /** Its age or its source, for example. */
  hint?: ReactNode;
  stale?: boolean;
  trouble?: boolean;
}

export function Stat({ value, hint, stale, trouble }: StatProps): ReactNode {
  const t = useT();
  return (
    <>
      <Group
        gap={6}
        wrap="nowrap"
        className={classes.tileValue}
        data-stale={stale || value == null || undefined}
        c={trouble ? "var(--mantine-color-error)" : undefined}
      >
        {trouble && <IconAlertTriangle size={20} aria-hidden />}
        {/* A Group drops a child that is the number 0. */}
        {value === 0 ? "0" : (value ?? t("ui.noData"))}
      </Group>
      {hint && (
        <Group gap={4} fz="xs" c="dimmed" wrap="nowrap">
          {stale && <IconClockPause size={13} title={t("ui.stale")} />}
          <span>{hint}</span>
        </Group>
      )}
    </>
  );
}

/** One figure. Tests and screen readers find it as a group with its label's name. */
export function StatTile({ label, ...stat }: StatProps & { label: string }): ReactNode {
  const id = useId();
  return (
    <Card component="fieldset" aria-labelledby={id} padding="sm" m={0} miw={0}>
      <Text id={id} size="xs" c="dimmed" lineClamp={2} title={label}>
        {label}
      </Text>
      <Stat {...stat} />
    </Card>
  );
}
