/**
 * One key of an object's storage that every report reads and few write, kept in memory between writes.
 * What `get` returns is shared, and must not be changed.
 */
export class KeptRecord<Value> {
  readonly #kv: SyncKvStorage;
  readonly #key: string;
  #kept: { value: Value | undefined } | undefined;
  #mayRollBack = false;

  constructor(kv: SyncKvStorage, key: string) {
    this.#kv = kv;
    this.#key = key;
  }

  get(): Value | undefined {
    if (this.#mayRollBack) return this.#kv.get<Value>(this.#key);
    return (this.#kept ??= { value: this.#kv.get<Value>(this.#key) }).value;
  }

  put(value: Value): void {
    this.#forget();
    this.#kv.put(this.#key, value);
  }

  delete(): void {
    this.#forget();
    this.#kv.delete(this.#key);
  }

  #forget(): void {
    this.#kept = undefined;
    this.#mayRollBack = true;
    // Transactions are synchronous, so by the next microtask this one is settled.
    queueMicrotask(() => (this.#mayRollBack = false));
  }
}
