import type { ReportBatch } from "./batch.ts";
import { MAX_CHUNK_CELLS, maxChunkRows } from "./chunk.ts";
import { cellCount, mergeBatches, sliceTime, unionOfTimes } from "./merge.ts";

/** Merges any number of batches in bounded memory, by drawing its end in until the result fits one chunk. */
export class MergeWindow {
  readonly #from: number;
  #end: number;
  #batches: ReportBatch[] = [];
  #cellsHeld = 0;

  constructor(from: number, to: number) {
    this.#from = from;
    this.#end = to;
  }

  /** The result is complete from the window's start to just before this time. */
  get end(): number {
    return this.#end;
  }

  /** Oldest write first. */
  add(batch: ReportBatch): void {
    const inside = sliceTime(batch, this.#from, this.#end);
    if (inside.times.length === 0 || inside.fields.length === 0) return;
    this.#batches.push(inside);
    this.#cellsHeld += cellCount(batch);
    if (this.#cellsHeld > 3 * MAX_CHUNK_CELLS) this.merge();
  }

  merge(): ReportBatch {
    const fields = new Set<string>();
    let rows = 0;
    for (const batch of this.#batches) {
      for (const field of batch.fields) fields.add(field);
      rows += batch.times.length;
    }
    const maxRows = maxChunkRows(fields.size);
    if (rows > maxRows) this.#end = unionOfTimes(this.#batches)[maxRows] ?? this.#end;
    const merged = mergeBatches(this.#batches.map((batch) => sliceTime(batch, this.#from, this.#end)));
    this.#batches = [merged];
    this.#cellsHeld = cellCount(merged);
    return merged;
  }
}
