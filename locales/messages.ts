import type * as english from "./en/index.ts";

export interface MessageTree {
  [key: string]: string | MessageTree;
}

/** Every message of one language, by its dotted key. */
export type Catalogue = Record<string, string>;

/** `rows_one` and `rows_other` are asked for as `rows`, with a `count`. */
type Singular<Key> = Key extends `${infer Stem}_${"one" | "other"}` ? Stem : Key;

type Keys<Tree> = Tree extends unknown
  ? {
      [Key in keyof Tree & (string | number)]: Tree[Key] extends string
        ? Singular<`${Key}`>
        : `${Key}.${Keys<Tree[Key]>}`;
    }[keyof Tree & (string | number)]
  : never;

export type MessageKey = Keys<(typeof english)[keyof typeof english]>;

export function messageEntries(tree: MessageTree, prefix = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : messageEntries(value, `${prefix}${key}.`),
  );
}
