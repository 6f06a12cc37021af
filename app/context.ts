import { createContext, type RouterContextProvider } from "react-router";
import type { Caller } from "#services/caller.ts";

/** Set once for each request by the Worker. Under /orgs/{id}, the caller is that organisation's. */
export const callerContext = createContext<Caller>();

/** Gives the OpenAPI document, which the Worker makes from its routes. */
export const apiDocumentContext = createContext<() => object>();

export function callerFor(context: Readonly<RouterContextProvider>): Caller {
  return context.get(callerContext);
}
