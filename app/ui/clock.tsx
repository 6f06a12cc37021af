import {
  createContext,
  type ReactNode,
  use,
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from "react";
import { SECOND } from "#domain/time.ts";
import { saveCookie, UTC_COOKIE, ZONE_COOKIE } from "../i18n/cookies.ts";

/** As the server saw them, so that the browser's first rendering is the same as the server's. */
export interface ClockSettings {
  now: number;
  zone: string;
  utc: boolean;
}

interface Clock {
  renderedAt: number;
  /** The zone that times are shown in: the browser's, or UTC by choice. */
  zone: string;
  utc: boolean;
  setUtc: (utc: boolean) => void;
}

const ClockContext = createContext<Clock | null>(null);
const neverChanges = () => (): void => undefined;

export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}

export function ClockProvider({
  settings,
  children,
}: {
  settings: ClockSettings;
  children: ReactNode;
}): ReactNode {
  const [utc, setUtc] = useState(settings.utc);
  const hydrated = useHydrated();
  const local = useMemo(
    () => (hydrated ? Intl.DateTimeFormat().resolvedOptions().timeZone : settings.zone),
    [hydrated, settings.zone],
  );
  useEffect(() => {
    if (local !== settings.zone) saveCookie(ZONE_COOKIE, local);
  }, [local, settings.zone]);
  const clock = useMemo(
    (): Clock => ({
      renderedAt: settings.now,
      zone: utc ? "UTC" : local,
      utc,
      setUtc(chosen) {
        saveCookie(UTC_COOKIE, chosen ? "1" : "0");
        setUtc(chosen);
      },
    }),
    [settings.now, utc, local],
  );
  return <ClockContext value={clock}>{children}</ClockContext>;
}

export function useClock(): Clock {
  const clock = use(ClockContext);
  if (clock === null) throw new Error("The root route provides the clock.");
  return clock;
}

const TICK = 5 * SECOND;

function everyTick(listener: () => void): () => void {
  const timer = setInterval(listener, SECOND);
  return () => clearInterval(timer);
}

/** The present, to within five seconds. The component renders again as it moves. */
export function useNow(): number {
  const { renderedAt } = useClock();
  return useSyncExternalStore(
    everyTick,
    () => Math.ceil(Date.now() / TICK) * TICK,
    () => renderedAt,
  );
}
