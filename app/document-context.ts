import { createContext } from "react";

/** What only the server's rendering of the document knows. */
export interface DocumentInfo {
  nonce?: string;
  catalogueUrl: string;
}

export const DocumentContext = createContext<DocumentInfo>({ catalogueUrl: "" });
