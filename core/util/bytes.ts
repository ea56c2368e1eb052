/** Byte arrays and chunks of them. @module */

/** A file's bytes, in chunks. A chunk may be a view of the grid, or last only until the next. */
export type Chunks = Iterable<Uint8Array>;

/** Large enough that the calls cost little, small enough to stay in the processor's cache. */
export const CHUNK_BYTES = 256 * 1024;

/** A view for reading and writing several of `bytes` as one number. */
export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function concat(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0];
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Whether `bytes` begin with the character codes of `signature`. */
export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, at) => bytes[at] === character.charCodeAt(0));
}

/** Views of `bytes`, a chunk at a time. */
export function* inChunks(bytes: Uint8Array, size = CHUNK_BYTES): Chunks {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

/** The same bytes in chunks of `size`, but for the last. One array serves for them all. */
export function* regrouped(chunks: Chunks, size: number): Chunks {
  const group = new Uint8Array(size);
  let used = 0;
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length;) {
      const part = chunk.subarray(at, at + size - used);
      group.set(part, used);
      at += part.length;
      used = (used + part.length) % size;
      if (used === 0) yield group;
    }
  }
  if (used > 0) yield group.subarray(0, used);
}

/** Many small pieces of text as a few chunks of UTF-8. */
export function* encodeAll(pieces: Iterable<string>): Chunks {
  const encoder = new TextEncoder();
  let waiting = "";
  for (const piece of pieces) {
    waiting += piece;
    if (waiting.length < CHUNK_BYTES) continue;
    yield encoder.encode(waiting);
    waiting = "";
  }
  if (waiting) yield encoder.encode(waiting);
}
