import { Card, Title } from "@mantine/core";
import { type ReactNode, type Ref, useId } from "react";
import classes from "./charts.module.css";

export interface CellProps {
  /** Before the title: the grip by which a grid's cell is moved. */
  grip?: ReactNode;
  /** After the title. */
  actions?: ReactNode;
  /** In px; by default all that its container has. */
  height?: number;
  /** Without a border, for use inside another card. */
  bare?: boolean;
}

interface CellCardProps extends CellProps {
  title: string;
  children: ReactNode;
  ref?: Ref<HTMLElement>;
}

/** The frame of a plot, a figure or a map. */
export function CellCard({ title, grip, actions, height, bare, children, ref }: CellCardProps): ReactNode {
  const id = useId();
  return (
    <Card
      ref={ref}
      component="figure"
      aria-labelledby={id}
      className={classes.card}
      h={height ?? "100%"}
      withBorder={!bare}
      padding={0}
      m={0}
    >
      <div className={classes.cardHead}>
        {grip}
        <Title order={2} id={id} title={title}>
          {title}
        </Title>
        {actions}
      </div>
      {children}
    </Card>
  );
}
