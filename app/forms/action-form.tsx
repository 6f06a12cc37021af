import { type DefaultValue, type FormMetadata, getFormProps, useForm } from "@conform-to/react";
import { Alert, Button, type ButtonProps, Group, Stack } from "@mantine/core";
import IconAlertCircle from "@tabler/icons-react/icons/IconAlertCircle";
import type { ReactNode, SubmitEvent } from "react";
import { type FetcherWithComponents, useActionData } from "react-router";
import { useT } from "../i18n/use-t.ts";
import type { ActionResult } from "./action-result.ts";
import type { FormValidator } from "./parse-form.ts";
import { type ActionOptions, useActionFetcher } from "./use-action.ts";

type Values = Record<string, unknown>;

interface ActionFormOptions<Input extends Values, Data> extends ActionOptions<Data> {
  defaultValue?: DefaultValue<Input>;
  /** `checkWith(schema)`. Without it the server alone checks the form. */
  validate?: FormValidator<Input>;
}

export interface ActionFormState<Input extends Values, Data = unknown> {
  intent: string;
  action: string | undefined;
  meta: FormMetadata<Input>;
  fields: ReturnType<FormMetadata<Input>["getFieldset"]>;
  fetcher: FetcherWithComponents<ActionResult<Data>>;
  busy: boolean;
  result: ActionResult<Data> | undefined;
}

export function useActionForm<Input extends Values, Data = unknown>({
  intent,
  action,
  onDone,
  defaultValue,
  validate,
}: ActionFormOptions<Input, Data>): ActionFormState<Input, Data> {
  const t = useT();
  const fetcher = useActionFetcher(onDone);
  // A form that is sent before the scripts have loaded is answered with a whole page.
  const pageResult = useActionData() as ActionResult<Data> | undefined;
  const result = fetcher.data ?? (pageResult?.intent === intent ? pageResult : undefined);
  const [meta, fields] = useForm<Input, unknown>({
    defaultValue,
    lastResult: result?.form,
    onValidate: validate && (({ formData }) => validate(formData, t)),
    shouldRevalidate: validate ? "onInput" : "onSubmit",
  });
  return { intent, action, meta, fields, fetcher, busy: fetcher.state !== "idle", result };
}

interface ActionFormProps<Input extends Values, Data> {
  form: ActionFormState<Input, Data>;
  /** Needed to send a file. */
  multipart?: boolean;
  children: ReactNode;
}

export function ActionForm<Input extends Values, Data>({
  form,
  multipart,
  children,
}: ActionFormProps<Input, Data>): ReactNode {
  const { fetcher, meta } = form;
  const { errors } = meta;
  // The form's own handler would not go through our fetcher's `submit`.
  function send(event: SubmitEvent<HTMLFormElement>): void {
    meta.onSubmit(event);
    if (event.defaultPrevented) return;
    event.preventDefault();
    const { submitter } = event.nativeEvent;
    const source = submitter instanceof HTMLButtonElement ? submitter : event.currentTarget;
    if (fetcher.state !== "submitting") void fetcher.submit(source, { method: "post" });
  }
  return (
    <fetcher.Form
      method="post"
      action={form.action}
      encType={multipart ? "multipart/form-data" : undefined}
      {...getFormProps(meta)}
      noValidate
      onSubmit={send}
    >
      <input type="hidden" name="intent" value={form.intent} />
      <Stack gap="sm">
        {errors && (
          <Alert id={meta.errorId} color="red" icon={<IconAlertCircle />}>
            {errors.join(" ")}
          </Alert>
        )}
        {children}
      </Stack>
    </fetcher.Form>
  );
}

interface FormButtonsProps extends ButtonProps {
  form: { busy: boolean };
  /** "Save" by default. */
  label?: string;
  onCancel?: () => void;
}

export function FormButtons({ form, label, onCancel, ...button }: FormButtonsProps): ReactNode {
  const t = useT();
  return (
    <Group justify="flex-end" gap="xs" mt="xs">
      {onCancel && (
        <Button variant="default" onClick={onCancel}>
          {t("ui.cancel")}
        </Button>
      )}
      <Button type="submit" loading={form.busy} {...button}>
        {label ?? t("ui.save")}
      </Button>
    </Group>
  );
}
