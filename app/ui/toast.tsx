import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import { useLocation } from "react-router";
import { cookieValue, saveCookie, TOAST_COOKIE } from "../i18n/cookies.ts";
import { useT } from "../i18n/use-t.ts";
import type { ToastType } from "./toast-stack.tsx";

type Stack = typeof import("./toast-stack.tsx");

let stack: Stack | null = null;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Kept out of the login page. Without its connection a page loses a toast, and stays as it is. */
async function loadStack(): Promise<Stack | null> {
  try {
    stack ??= await import("./toast-stack.tsx");
    for (const listener of listeners) listener();
  } catch (error) {
    console.warn("The toasts' code did not load.", error);
  }
  return stack;
}

export function toast(type: ToastType, message: ReactNode, title?: string): void {
  void loadStack().then((loaded) => loaded?.showToast(type, message, title));
}

export function Toasts(): ReactNode {
  const t = useT();
  const { key, pathname } = useLocation();
  // An alert's toast can come days later, when a new version has replaced this one's files.
  const watchesAlerts = pathname.startsWith("/orgs/");
  useEffect(() => {
    if (watchesAlerts) void loadStack();
  }, [watchesAlerts]);
  useEffect(() => {
    const carried = t.maybe(cookieValue(document.cookie, TOAST_COOKIE) ?? "");
    if (carried === undefined) return;
    saveCookie(TOAST_COOKIE, "", 0);
    toast("success", carried);
  }, [key, t]);
  const loaded = useSyncExternalStore(
    subscribe,
    () => stack,
    () => null,
  );
  return loaded && <loaded.default />;
}
