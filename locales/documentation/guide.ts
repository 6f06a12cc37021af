export const GUIDE_NAMES = ["installation", "manual"] as const;
export type GuideName = (typeof GUIDE_NAMES)[number];

/**
 * In any text, `backticks` mark code, and [[a.key]] stands for that message of the catalogue,
 * so that a guide names each control as the screen does. `{url}` is the installation's address.
 */
export type Block =
  | string
  | { steps: string[] }
  | { terms: [term: string, meaning: string][] }
  | { code: string };

export interface Guide {
  title: string;
  summary: string;
  /** By the anchor of each, which is the same in every language. */
  sections: Record<string, { heading: string; blocks: Block[] }>;
}
