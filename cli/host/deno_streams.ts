/**
 * The standard streams. A parent such as Node may have made one non-blocking, so that it refuses
 * with `WouldBlock` until the other end is ready.
 *
 * @module
 */
import { pause } from "../../core/platform/pause.ts";
import { isNamed } from "../errors.ts";
import type { Output } from "./host.ts";

const RETRY_MS = 1;

export async function readStdin(buffer: Uint8Array): Promise<number | null> {
  for (;; await new Promise((resolve) => setTimeout(resolve, RETRY_MS))) {
    try {
      return await Deno.stdin.read(buffer);
    } catch (error) {
      if (!isNamed(error, "WouldBlock")) throw error;
    }
  }
}

/** A pipe takes this many bytes whole, or none of them. */
const ATOMIC_BYTES = 4096;

/** Deno keeps so short a part of a line in its buffer, until the pipe has taken it. */
const BUFFERED_BYTES = 512;

/** When a write fails, Deno does not say how much got through. For these pieces it is known. */
function firstPiece(bytes: Uint8Array): { piece: Uint8Array; buffered: boolean } {
  const most = bytes.subarray(0, ATOMIC_BYTES);
  const lines = most.lastIndexOf(0x0a) + 1;
  const buffered = lines === 0 && most.length < ATOMIC_BYTES;
  return { piece: most.subarray(0, buffered ? BUFFERED_BYTES : lines || ATOMIC_BYTES), buffered };
}

export function outputTo(stream: typeof Deno.stdout, onFailure: (error: unknown) => void): Output {
  const writePiece = (piece: Uint8Array, buffered: boolean): void => {
    for (;;) {
      try {
        return void stream.writeSync(piece);
      } catch (error) {
        if (!isNamed(error, "WouldBlock")) throw error;
        if (buffered) piece = new Uint8Array(0); // All that is left to do is to flush.
        pause(RETRY_MS);
      }
    }
  };
  return {
    isTerminal: stream.isTerminal(),
    write(data: string | Uint8Array): void {
      try {
        for (
          let rest = typeof data === "string" ? new TextEncoder().encode(data) : data;
          rest.length > 0;
        ) {
          const { piece, buffered } = firstPiece(rest);
          writePiece(piece, buffered);
          rest = rest.subarray(piece.length);
        }
      } catch (error) {
        onFailure(error);
      }
    },
  };
}
