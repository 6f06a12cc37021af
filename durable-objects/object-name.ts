/** Objects are reached by the internal id of what they stand for. */
export function objectName(ctx: DurableObjectState): string {
  // An alarm that was restored from disk can wake an object without its name, so the name is kept.
  const kept = ctx.storage.kv.get<string>("name");
  if (kept !== undefined) return kept;
  if (ctx.id.name === undefined) throw new Error("The object was not reached by name.");
  ctx.storage.kv.put("name", ctx.id.name);
  return ctx.id.name;
}
