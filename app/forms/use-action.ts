import { useEffectEvent, useLayoutEffect } from "react";
import { type FetcherWithComponents, useFetcher } from "react-router";
import { toast } from "../ui/toast.tsx";
import type { ActionResult } from "./action-result.ts";

export interface ActionOptions<Data> {
  intent: string;
  /** The route whose action runs; by default the one that renders this. */
  action?: string;
  onDone?: (data: Data) => void;
}

/** A fetcher that shows an action's success toast, and then calls `onDone`. */
export function useActionFetcher<Data>(
  onDone: ((data: Data) => void) | undefined,
  onRefused?: (result: ActionResult<Data>) => void,
): FetcherWithComponents<ActionResult<Data>> {
  const fetcher = useFetcher<ActionResult<Data>>() as FetcherWithComponents<ActionResult<Data>>;
  const settle = useEffectEvent((result: ActionResult<Data>) => {
    if (!result.ok) return onRefused?.(result);
    if (result.toast) toast("success", result.toast);
    // Which data goes with which intent is an agreement between a route's action and its screen.
    onDone?.(result.data as Data);
  });
  // In the same frame as the answer, so that a button is never back on in a dialog that is done.
  useLayoutEffect(() => {
    if (fetcher.data) settle(fetcher.data);
  }, [fetcher.data]);
  // Left to itself the router shows the new state when it gets round to it, and a second click would send again.
  return { ...fetcher, submit: (target, options) => fetcher.submit(target, { ...options, flushSync: true }) };
}

export type ActionValues = Record<string, string | number | boolean | (string | number)[] | undefined>;

export interface Action<Data> {
  run: (values?: ActionValues) => void;
  busy: boolean;
  data: Data | undefined;
}

/** An action without a form, for a button or a switch. A refusal is shown as a toast. */
export function useAction<Data = unknown>({ intent, action, onDone }: ActionOptions<Data>): Action<Data> {
  const fetcher = useActionFetcher(onDone, ({ form }) =>
    toast(
      "error",
      Object.values(form.error ?? {})
        .flat()
        .join(" "),
    ),
  );
  function run(values: ActionValues = {}): void {
    const body = new URLSearchParams({ intent });
    for (const [name, value] of Object.entries(values)) {
      // True goes as a checkbox would send it.
      for (const item of [value].flat()) {
        if (item !== undefined && item !== false) body.append(name, item === true ? "on" : String(item));
      }
    }
    void fetcher.submit(body, { method: "post", action });
  }
  return { run, busy: fetcher.state !== "idle", data: fetcher.data?.data };
}
