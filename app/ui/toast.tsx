import { lazy, type ReactNode, Suspense, useEffect, useSyncExternalStore } from "react";
import { useLocation } from "react-router";
import { cookieValue, saveCookie, TOAST_COOKIE } from "../i18n/cookies.ts";
import { useT } from "../i18n/use-t.ts";
import type { ToastType } from "./toast-stack.tsx";

// Most visits show no toast, so their code loads with the first one.
const loadStack = (): Promise<typeof import("./toast-stack.tsx")> => import("./toast-stack.tsx");
const ToastStack = lazy(loadStack);

let wanted = false;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function toast(type: ToastType, message: ReactNode, title?: string): void {
  wanted = true;
  for (const listener of listeners) listener();
  loadStack().then(({ showToast }) => showToast(type, message, title), reportError);
}

export function Toasts(): ReactNode {
  const t = useT();
  const { key } = useLocation();
  useEffect(() => {
    const carried = t.maybe(cookieValue(document.cookie, TOAST_COOKIE) ?? "");
    if (carried === undefined) return;
    saveCookie(TOAST_COOKIE, "", 0);
    toast("success", carried);
  }, [key, t]);
  const shown = useSyncExternalStore(
    subscribe,
    () => wanted,
    () => false,
  );
  return (
    shown && (
      <Suspense>
        <ToastStack />
      </Suspense>
    )
  );
}
