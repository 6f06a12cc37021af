import type { Env } from "../env.ts";

/** One name is another object in each jurisdiction, so every look-up goes through here. */
export function objectNamed<Api extends Rpc.DurableObjectBranded>(
  env: Env,
  namespace: DurableObjectNamespace<Api>,
  name: string,
): DurableObjectStub<Api> {
  return (env.JURISDICTION === "eu" ? namespace.jurisdiction("eu") : namespace).getByName(name);
}
