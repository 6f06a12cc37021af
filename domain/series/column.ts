import type { ByteReader, ByteWriter } from "./bytes.ts";
import { INTEGER_LIMIT, readIntegers, writeIntegers } from "./integers.ts";

// Parsed, because `10 ** n` need not be exact.
const POWERS_OF_TEN = Array.from({ length: 16 }, (_, exponent) => Number(`1e${exponent}`));
const LARGEST_SCALED = 2 ** 51;
const SAMPLES = 32;
const BITS_A_DIGIT = Math.log2(10);
const BITS_A_RAW_VALUE = 72;

/** Working space, kept between columns. */
class Scratch {
  readonly scaled: Float64Array;
  readonly raw: Float64Array;
  readonly integers: Int32Array;
  readonly scaledRows: Int32Array;
  readonly rawRows: Int32Array;

  constructor(rows: number) {
    this.scaled = new Float64Array(rows);
    this.raw = new Float64Array(rows);
    this.integers = new Int32Array(rows);
    this.scaledRows = new Int32Array(rows);
    this.rawRows = new Int32Array(rows);
  }
}

let scratch = new Scratch(0);

function scratchFor(rows: number): Scratch {
  if (scratch.raw.length < rows) scratch = new Scratch(rows);
  return scratch;
}

/** The whole number that gives `value` back bit for bit when divided by `power`; NaN if there is none. */
function scale(value: number, power: number): number {
  const scaled = Math.floor(value * power + 0.5);
  return scaled / power === value && Math.abs(scaled) <= LARGEST_SCALED && !Object.is(value, -0)
    ? scaled
    : NaN;
}

/** The number of decimals that codes a sample of the values most briefly. */
function chooseDecimals(column: Float64Array): number {
  const needing = POWERS_OF_TEN.map(() => 0);
  const stride = Math.ceil(column.length / SAMPLES);
  for (let row = 0; row < column.length; row++) {
    const value = column[row] ?? NaN;
    if (Number.isNaN(value)) continue;
    let decimals = 0;
    while (decimals < needing.length && Number.isNaN(scale(value, POWERS_OF_TEN[decimals] ?? 1))) decimals++;
    if (decimals < needing.length) needing[decimals] = (needing[decimals] ?? 0) + 1;
    row += stride - 1;
  }
  let best = 0;
  let bestSaving = 0;
  let fitting = 0;
  for (let decimals = 0; decimals < needing.length; decimals++) {
    fitting += needing[decimals] ?? 0;
    const saving = fitting * (BITS_A_RAW_VALUE - decimals * BITS_A_DIGIT);
    if (saving <= bestSaving) continue;
    best = decimals;
    bestSaving = saving;
  }
  return best;
}

/** The greatest step that all values lie on, counted from `base`: 1000 for a clock that tells seconds. */
function commonStep(values: Float64Array, count: number, base: number): number {
  let step = 0;
  for (let i = 0; i < count && step !== 1; i++) {
    let rest = (values[i] ?? 0) - base;
    if (Math.floor(rest / step) * step === rest) continue;
    while (rest !== 0) [step, rest] = [rest, step % rest];
  }
  return step || 1;
}

function writeRows(out: ByteWriter, rows: Int32Array, count: number, total: number): void {
  out.varint(count);
  if (count > 0 && count < total) writeIntegers(out, rows, count);
}

/** Many sensors measure in 32-bit floats, which their decoders widen and print in full. */
function writeFloats(out: ByteWriter, doubles: Float64Array): void {
  const floats = doubles.every((value) => Math.fround(value) === value) ? new Float32Array(doubles) : doubles;
  out.byte(floats.BYTES_PER_ELEMENT);
  out.append(floats, floats.byteLength);
}

/**
 * A column is two sets of rows: those whose values are scaled decimals, and those kept as raw floats.
 * A row in neither is NaN.
 */
export function writeColumn(out: ByteWriter, column: Float64Array): void {
  const { scaled, raw, integers, scaledRows, rawRows } = scratchFor(column.length);
  const decimals = chooseDecimals(column);
  const power = POWERS_OF_TEN[decimals] ?? 1;
  let scaledCount = 0;
  let rawCount = 0;
  let least = Infinity;
  let greatest = -Infinity;
  for (let row = 0; row < column.length; row++) {
    const value = column[row] ?? NaN;
    const whole = scale(value, power);
    if (!Number.isNaN(whole)) {
      if (whole < least) least = whole;
      if (whole > greatest) greatest = whole;
      scaled[scaledCount] = whole;
      scaledRows[scaledCount++] = row;
    } else if (!Number.isNaN(value)) rawRows[rawCount++] = row;
  }
  const step = commonStep(scaled, scaledCount, least);
  if ((greatest - least) / step >= INTEGER_LIMIT) {
    scaledCount = 0;
    rawCount = 0;
    for (let row = 0; row < column.length; row++) if (!Number.isNaN(column[row])) rawRows[rawCount++] = row;
  }

  writeRows(out, scaledRows, scaledCount, column.length);
  if (scaledCount > 0) {
    out.byte(decimals);
    out.signedVarint(least);
    out.varint(step);
    for (let i = 0; i < scaledCount; i++) integers[i] = ((scaled[i] ?? 0) - least) / step;
    writeIntegers(out, integers, scaledCount);
  }
  writeRows(out, rawRows, rawCount, column.length);
  if (rawCount > 0) {
    for (let i = 0; i < rawCount; i++) raw[i] = column[rawRows[i] ?? 0] ?? NaN;
    writeFloats(out, raw.subarray(0, rawCount));
  }
}

function readRows(from: ByteReader, rows: Int32Array, total: number): number {
  const count = from.varint();
  if (count > 0 && count < total) readIntegers(from, rows, count);
  return count;
}

export function readColumn(from: ByteReader, total: number): Float64Array {
  const { integers, scaledRows, rawRows } = scratchFor(total);
  const column = new Float64Array(total);
  const scaledCount = readRows(from, scaledRows, total);
  const allScaled = scaledCount === total;
  if (!allScaled) column.fill(NaN);
  if (scaledCount > 0) {
    const power = POWERS_OF_TEN[from.byte()] ?? NaN;
    const least = from.signedVarint();
    const step = from.varint();
    readIntegers(from, integers, scaledCount);
    for (let i = 0; i < scaledCount; i++) {
      column[allScaled ? i : (scaledRows[i] ?? 0)] = (least + (integers[i] ?? 0) * step) / power;
    }
  }
  const rawCount = readRows(from, rawRows, total);
  const narrow = rawCount > 0 && from.byte() === Float32Array.BYTES_PER_ELEMENT;
  for (let i = 0; i < rawCount; i++) {
    column[rawCount === total ? i : (rawRows[i] ?? 0)] = narrow ? from.float32() : from.float64();
  }
  return column;
}
