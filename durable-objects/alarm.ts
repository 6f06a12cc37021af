import { SECOND } from "#domain/time.ts";
import { logError } from "#platform/log.ts";

const RETRY_AFTER = 10 * SECOND;

/** What each object's alarm was last seen set to, which spares a report the asking. Void once that time has come. */
const lastArmed = new WeakMap<DurableObjectStorage, number>();

/** Setting an alarm is a billed write, so one that is early enough is left to fire and arm the next. */
export async function armBy(storage: DurableObjectStorage, due: number | null): Promise<void> {
  if (due === null) return;
  const known = lastArmed.get(storage) ?? 0;
  if (known > Date.now() && known <= due) return;
  const armed = await storage.getAlarm();
  if (armed !== null && armed <= due) {
    lastArmed.set(storage, armed);
    return;
  }
  await storage.setAlarm(Math.max(Math.ceil(due), Date.now() + 1));
}

/** One of the things that share an object's single alarm. */
export interface Duty {
  name: string;
  nextDue(): number | null;
  run(now: number): Promise<void> | void;
}

export async function armForDuties(storage: DurableObjectStorage, duties: Duty[]): Promise<void> {
  await armBy(storage, earliestDue(duties, new Set()));
}

function earliestDue(duties: Duty[], failed: Set<Duty>): number | null {
  const due = Math.min(
    ...duties.map((duty) => (failed.has(duty) ? Date.now() + RETRY_AFTER : (duty.nextDue() ?? Infinity))),
  );
  return due === Infinity ? null : due;
}

/** The platform drops an alarm that keeps throwing, so a failed duty is logged and tried again, and stops no other. */
export async function runDuties(storage: DurableObjectStorage, duties: Duty[]): Promise<void> {
  const failed = new Set<Duty>();
  lastArmed.delete(storage);
  for (const duty of duties) {
    try {
      const now = Date.now();
      if ((duty.nextDue() ?? Infinity) <= now) await duty.run(now);
    } catch (error) {
      logError("duty.failed", error, { duty: duty.name });
      failed.add(duty);
    }
  }
  await armBy(storage, earliestDue(duties, failed));
}
