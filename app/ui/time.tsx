import type { ReactNode } from "react";
import { useT } from "../i18n/use-t.ts";
import { useClock, useNow } from "./clock.tsx";
import { formatAge, formatTime } from "./format-time.ts";

const UNBROKEN = { whiteSpace: "nowrap" };

/** "2026-01-31 14:05 UTC+1", in the viewer's zone. */
export function Time({ at, seconds }: { at: number; seconds?: boolean }): ReactNode {
  return (
    <time dateTime={new Date(at).toISOString()} style={UNBROKEN}>
      {formatTime(at, useClock().zone, seconds)}
    </time>
  );
}

/** "5 min. ago", kept current. */
export function Age({ at }: { at: number }): ReactNode {
  // Runtimes abbreviate differently, so the server's wording may not be the browser's.
  return (
    <time
      dateTime={new Date(at).toISOString()}
      title={formatTime(at, useClock().zone, true)}
      style={UNBROKEN}
      suppressHydrationWarning
    >
      {formatAge(useT(), at, useNow())}
    </time>
  );
}
