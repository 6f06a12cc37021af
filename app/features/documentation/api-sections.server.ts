import { API_SPANISH } from "#locales/documentation/api-es.ts";
import type { Language } from "#locales/language.ts";

export interface ApiField {
  name: string;
  type: string;
  required: boolean;
  description?: string;
}

export interface Operation {
  method: string;
  path: string;
  summary: string;
  description?: string;
  parts: { kind: "parameters" | "body" | "answer"; label: string; fields: ApiField[] }[];
}

export interface ApiSection {
  title: string;
  operations: Operation[];
}

/** The part of JSON Schema that the reference shows. */
interface Shape {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  anyOf?: Shape[];
  oneOf?: Shape[];
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
}

type Content = Record<string, { schema?: Shape }>;

interface OperationObject {
  tags: string[];
  summary: string;
  description?: string;
  parameters?: { name: string; required?: boolean; description?: string; schema: Shape }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

interface ApiDocument {
  paths: Record<string, Record<string, OperationObject>>;
}

const MAX_DEPTH = 3;

function typeOf(shape: Shape): string {
  const choices =
    shape.enum?.map((value) => JSON.stringify(value)) ?? (shape.anyOf ?? shape.oneOf)?.map(typeOf);
  if (choices) return [...new Set(choices)].join(" | ");
  return shape.items ? `[${typeOf(shape.items)}]` : [shape.type ?? "any"].flat().join(" | ");
}

/** Nested fields are listed under dotted names. */
function fieldsOf(shape: Shape, prefix = "", depth = 0): ApiField[] {
  if (depth === MAX_DEPTH) return [];
  const [first] = shape.anyOf ?? shape.oneOf ?? [];
  if (first) return fieldsOf(first, prefix, depth);
  if (shape.items) return fieldsOf(shape.items, `${prefix}[]`, depth);
  return Object.entries(shape.properties ?? {}).flatMap(([key, field]) => {
    const name = prefix ? `${prefix}.${key}` : key;
    const required = shape.required?.includes(key) === true;
    return [
      { name, type: typeOf(field), required, description: field.description },
      ...fieldsOf(field, name, depth + 1),
    ];
  });
}

function contentPart(
  kind: "body" | "answer",
  content: Content = {},
  status = "",
): Operation["parts"][number] {
  return {
    kind,
    label: `${status} ${Object.keys(content).join(", ")}`.trim(),
    fields: fieldsOf(Object.values(content)[0]?.schema ?? {}),
  };
}

function partsOf({ parameters = [], requestBody, responses }: OperationObject): Operation["parts"] {
  const fields = parameters.map(({ name, required = false, description, schema }) => ({
    name,
    type: typeOf(schema),
    required,
    description,
  }));
  return [
    ...(fields.length > 0 ? [{ kind: "parameters" as const, label: "", fields }] : []),
    ...(requestBody ? [contentPart("body", requestBody.content)] : []),
    ...Object.entries(responses).flatMap(([status, { content }]) =>
      status === "default" ? [] : contentPart("answer", content, status),
    ),
  ];
}

/** The OpenAPI document, by its tags. */
export function apiSections(document: object, language: Language): ApiSection[] {
  // The generator's own types allow references, which it never writes for our routes.
  const { paths } = document as ApiDocument;
  const word = (english: string): string => (language === "es" && API_SPANISH[english]) || english;
  const worded = (field: ApiField): ApiField => ({
    ...field,
    description: field.description && word(field.description),
  });
  const all = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, object]) => ({ path, method, object })),
  );
  return [...Map.groupBy(all, ({ object }) => object.tags[0] ?? "")].map(([tag, tagged]) => ({
    title: word(tag),
    operations: tagged.map(({ path, method, object }) => ({
      method: method.toUpperCase(),
      path,
      summary: word(object.summary),
      description: object.description && word(object.description),
      parts: partsOf(object).map((part) => ({ ...part, fields: part.fields.map(worded) })),
    })),
  }));
}
