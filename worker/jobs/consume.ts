import type { Env } from "#platform/env.ts";
import type { Job } from "#platform/jobs.ts";
import { logError } from "#platform/log.ts";
import { sweep } from "./sweep.ts";

async function runJob(env: Env, message: Message<Job>): Promise<void> {
  try {
    if (message.body.kind === "sweep") await sweep(env, message.body);
    message.ack();
  } catch (error) {
    logError("job.failed", error, { kind: message.body.kind, attempts: message.attempts });
    message.retry();
  }
}

export async function consume(batch: MessageBatch<Job>, env: Env): Promise<void> {
  if (batch.queue.endsWith("-dead-letters")) {
    // Only a message is lost: what it stood for is still in an object or in D1, and is sent again.
    for (const { body } of batch.messages) logError("job.dead", "Out of retries.", { kind: body.kind });
    return;
  }
  await Promise.all(batch.messages.map((message) => runJob(env, message)));
}
