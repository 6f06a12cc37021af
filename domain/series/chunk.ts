import { crc32 } from "node:zlib";
import type { ReportBatch } from "./batch.ts";
import { ByteReader, ByteWriter } from "./bytes.ts";
import { readColumn, writeColumn } from "./column.ts";

// The layout is in docs/storage.md.
const MAGIC = 0x43_57_53; // "SWC"
const VERSION = 1;
const CHECKSUM_BYTES = 4;

/** Rows times columns, the time's included. Raw doubles throughout would fill about half of a 2 MB row. */
export const MAX_CHUNK_CELLS = 131_072;

export function maxChunkRows(fieldCount: number): number {
  return Math.floor(MAX_CHUNK_CELLS / (fieldCount + 1));
}

export function encodeChunk({ times, fields, columns }: ReportBatch): Uint8Array<ArrayBuffer> {
  const out = new ByteWriter(64 + (times.length + 48) * (fields.length + 1));
  out.uint32(MAGIC | (VERSION << 24));
  out.varint(times.length);
  out.varint(fields.length);
  writeColumn(out, times);
  columns.forEach((column, index) => {
    const name = fields[index] ?? "";
    out.byte(name.length);
    for (let i = 0; i < name.length; i++) out.byte(name.charCodeAt(i));
    const lengthAt = out.length;
    out.uint32(0);
    writeColumn(out, column);
    out.setUint32(lengthAt, out.length - lengthAt - 4);
  });
  out.uint32(crc32(out.written()));
  return out.written();
}

/** The checksum that a chunk ends with, or null if its bytes do not match it. */
export function verifiedChecksum(chunk: Uint8Array): number | null {
  if (chunk.length <= CHECKSUM_BYTES) return null;
  const checksum = new ByteReader(chunk.subarray(-CHECKSUM_BYTES)).uint32();
  return crc32(chunk.subarray(0, -CHECKSUM_BYTES)) === checksum ? checksum : null;
}

/** Only the columns in `wanted` are decoded, if it is given. Bytes from outside the object are verified first. */
export function decodeChunk(chunk: Uint8Array, wanted?: ReadonlySet<string>): ReportBatch {
  const from = new ByteReader(chunk);
  if (from.uint32() !== (MAGIC | (VERSION << 24))) throw new Error(`Not a chunk of version ${VERSION}.`);
  const rows = from.varint();
  const fieldCount = from.varint();
  const batch: ReportBatch = { times: readColumn(from, rows), fields: [], columns: [] };
  for (let index = 0; index < fieldCount; index++) {
    let name = "";
    for (let length = from.byte(); length > 0; length--) name += String.fromCharCode(from.byte());
    const length = from.uint32();
    if (wanted && !wanted.has(name)) {
      from.offset += length;
      continue;
    }
    batch.fields.push(name);
    batch.columns.push(readColumn(from, rows));
  }
  return batch;
}
