import type { ReactNode } from "react";
import classes from "./charts.module.css";

export interface LegendEntry {
  name: string;
  colour: string;
  dashed?: boolean | undefined;
  /** An entry with these can be switched off. */
  hidden?: boolean;
  onToggle?: () => void;
}

export function Swatch({ colour, dashed }: Pick<LegendEntry, "colour" | "dashed">): ReactNode {
  return <span className={classes.swatch} style={{ color: colour }} data-dashed={dashed || undefined} />;
}

export function Legend({ entries }: { entries: LegendEntry[] }): ReactNode {
  return (
    <div className={classes.legend}>
      {entries.map(({ name, colour, dashed, hidden, onToggle }) => {
        const content = (
          <>
            <Swatch colour={colour} dashed={dashed} />
            <span className={classes.name}>{name}</span>
          </>
        );
        return onToggle ? (
          <button key={colour + name} type="button" title={name} aria-pressed={!hidden} onClick={onToggle}>
            {content}
          </button>
        ) : (
          <span key={colour + name}>{content}</span>
        );
      })}
    </div>
  );
}
