import type { ByteReader, ByteWriter } from "./bytes.ts";

/** Keeps every zigzagged residual under 2^30, so that the coder works in 32-bit arithmetic. */
export const INTEGER_LIMIT = 2 ** 28;

const BLOCK = 64;
const HEADER_BITS = 5;
const DRIFT_SAMPLES = 9;

/** Noise is best told from its centre; a wandering value or a clock, from the one before. */
interface Predictor {
  /** All ones when a value is predicted from the one before it, else zero. */
  previousMask: number;
  bias: number;
}

// Allocating a typed array costs as much as coding a few hundred values.
let words = new Int32Array(0);
const residuals = new Int32Array(BLOCK);
const steps = new Int32Array(DRIFT_SAMPLES);

function medianStep(values: Int32Array, count: number): number {
  if (count < 2) return 0;
  for (let sample = 0; sample < DRIFT_SAMPLES; sample++) {
    const at = Math.floor((sample * (count - 1)) / DRIFT_SAMPLES);
    steps[sample] = (values[at + 1] ?? 0) - (values[at] ?? 0);
  }
  return steps.sort()[DRIFT_SAMPLES >> 1] ?? 0;
}

function choosePredictor(values: Int32Array, count: number): Predictor {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += values[i] ?? 0;
  const centre = Math.round(sum / count) | 0;
  const drift = medianStep(values, count);
  let fromCentre = 0;
  let fromPrevious = 0;
  let fromDrift = 0;
  for (let i = 1; i < count; i++) {
    const value = values[i] ?? 0;
    const step = value - (values[i - 1] ?? 0);
    fromCentre += Math.abs(value - centre);
    fromPrevious += Math.abs(step);
    fromDrift += Math.abs(step - drift);
  }
  if (fromCentre < Math.min(fromPrevious, fromDrift)) return { previousMask: 0, bias: centre };
  return { previousMask: -1, bias: fromDrift < fromPrevious ? drift : 0 };
}

/** Writes the first `count` (at least one) of `values`, each from 0 to below INTEGER_LIMIT, as Rice codes. */
export function writeIntegers(out: ByteWriter, values: Int32Array, count: number): void {
  let previous = values[0] ?? 0;
  out.varint(previous);
  if (count === 1) return;
  const { previousMask, bias } = choosePredictor(values, count);
  out.byte(previousMask & 1);
  out.signedVarint(bias);

  // A value takes at most 31 bits and, on average over its block, two more for its quotient.
  if (words.length < 2 * count + 2) words = new Int32Array(2 * count + 2);
  const stream = words;
  let position = 0;
  for (let start = 1; start < count; start += BLOCK) {
    const length = Math.min(BLOCK, count - start);
    let sum = 0;
    for (let i = 0; i < length; i++) {
      const value = values[start + i] ?? 0;
      const residual = value - (previous & previousMask) - bias;
      const zigzag = (residual << 1) ^ (residual >> 31);
      residuals[i] = zigzag;
      sum += zigzag;
      previous = value;
    }
    const lowBits = 31 - Math.clz32((sum / length) | 1);
    putBits(stream, position, sum === 0 ? 0 : lowBits + 1);
    position += HEADER_BITS;
    if (sum === 0) continue;
    const lowMask = (1 << lowBits) - 1;
    for (let i = 0; i < length; i++) {
      const zigzag = residuals[i] ?? 0;
      position += zigzag >> lowBits;
      putBits(stream, position, ((zigzag & lowMask) << 1) | 1);
      position += lowBits + 1;
    }
  }
  out.append(stream, (position + 7) >> 3);
  stream.fill(0, 0, (position >> 5) + 2);
}

function putBits(stream: Int32Array, position: number, bits: number): void {
  const word = position >> 5;
  const shift = position & 31;
  stream[word] = (stream[word] ?? 0) | (bits << shift);
  stream[word + 1] = (bits >>> 1) >>> (31 - shift);
}

/** At least 25 bits from a bit position. It looks up to four bytes ahead, which a chunk's checksum provides. */
function peekBits(view: DataView, position: number): number {
  return view.getInt32(position >> 3, true) >> (position & 7);
}

export function readIntegers(from: ByteReader, values: Int32Array, count: number): void {
  let previous = from.varint() | 0;
  values[0] = previous;
  if (count === 1) return;
  const previousMask = -from.byte() | 0;
  const bias = from.signedVarint() | 0;
  const { view } = from;
  let position = from.offset * 8;
  for (let start = 1; start < count; start += BLOCK) {
    const end = Math.min(start + BLOCK, count);
    const lowBits = (peekBits(view, position) & 31) - 1;
    position += HEADER_BITS;
    if (lowBits < 0) {
      for (let i = start; i < end; i++) values[i] = previous = (previous & previousMask) + bias;
      continue;
    }
    const lowMask = (1 << lowBits) - 1;
    for (let i = start; i < end; i++) {
      const quotientStart = position;
      let bits = peekBits(view, position) & 0xff_ffff;
      for (; bits === 0; bits = peekBits(view, position) & 0xff_ffff) position += 24;
      const zeros = 31 - Math.clz32(bits & -bits);
      const quotient = position + zeros - quotientStart;
      position += zeros + 1;
      let low = bits >> (zeros + 1);
      if (zeros + lowBits >= 24) {
        low = peekBits(view, position);
        if (lowBits > 24) low = (low & 0xffff) | (peekBits(view, position + 16) << 16);
      }
      position += lowBits;
      const zigzag = (quotient << lowBits) | (low & lowMask);
      values[i] = previous = (previous & previousMask) + bias + ((zigzag >> 1) ^ -(zigzag & 1));
    }
  }
  from.offset = (position + 7) >> 3;
}
