import type { ReactNode } from "react";

/** The window's title. Every page renders one; PageHeader does it for those that have a header. */
export function PageTitle({ children }: { children: string }): ReactNode {
  return <title>{`${children} · Spanwatch`}</title>;
}
