import type { ReactNode } from "react";
import classes from "./kit.module.css";

export interface Fact {
  label: string;
  /** Null and undefined show as a dash. */
  value: ReactNode;
}

/** A summary: labelled values in a row that wraps. */
export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <dl className={classes.facts}>
      {facts.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value ?? "—"}</dd>
        </div>
      ))}
    </dl>
  );
}
