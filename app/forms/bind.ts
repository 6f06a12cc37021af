import type { FieldMetadata } from "@conform-to/react";

interface Bound {
  id: string;
  name: string;
  error: string | undefined;
}

/** Ties a Mantine input to a form's field: `<TextInput label="…" {...bind(form.fields.name)} />`. */
export function bind<Value>(field: FieldMetadata<Value>): Bound & { defaultValue: string | undefined } {
  return { id: field.id, name: field.name, error: field.errors?.[0], defaultValue: field.defaultValue };
}

/** The same for a Checkbox or a Switch. */
export function bindChecked<Value>(
  field: FieldMetadata<Value>,
): Bound & { defaultChecked: boolean | undefined } {
  return { id: field.id, name: field.name, error: field.errors?.[0], defaultChecked: field.defaultChecked };
}
