/** Packing bytes as zlib does. @module */
import { fflate } from "./libraries.ts";

interface Deflater {
  on(event: "data", take: (bytes: Uint8Array) => void): void;
  on(event: "end" | "error", take: (error?: Error) => void): void;
  write(bytes: Uint8Array, done: () => void): void;
  end(): void;
}

interface Zlib {
  createDeflate(options: { level: number; chunkSize: number }): Deflater;
}

/** JavaScript takes a second for so many pixels. */
const FEWEST_FOR_NATIVE = 2 ** 24;
const PACKED_CHUNK_BYTES = 256 * 1024;

/**
 * `fflate` gives the same bytes everywhere, a browser included. The runtime's own zlib does not, but
 * is ten times as fast, so it takes a picture of very many `pixels`, at its quickest level.
 */
export async function deflated(
  chunks: Iterable<Uint8Array>,
  pixels: number,
  level: number,
): Promise<Uint8Array[]> {
  const zlib = pixels >= FEWEST_FOR_NATIVE && nativeZlib();
  if (zlib) return await deflatedBy(zlib, chunks, Math.min(level, 1));
  const packed: Uint8Array[] = [];
  const { Zlib } = await fflate();
  const deflater = new Zlib({ level }, (bytes) => packed.push(bytes));
  for (const chunk of chunks) deflater.push(chunk);
  deflater.push(new Uint8Array(0), true);
  return packed;
}

function nativeZlib(): Zlib | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  return process?.getBuiltinModule?.("node:zlib") as Zlib | undefined;
}

async function deflatedBy(
  zlib: Zlib,
  chunks: Iterable<Uint8Array>,
  level: number,
): Promise<Uint8Array[]> {
  const deflater = zlib.createDeflate({ level, chunkSize: PACKED_CHUNK_BYTES });
  const packed: Uint8Array[] = [];
  deflater.on("data", (bytes) => packed.push(bytes));
  const ending = new Promise((resolve, reject) => {
    deflater.on("end", resolve);
    deflater.on("error", reject);
  });
  for (const chunk of chunks) {
    await Promise.race([ending, new Promise<void>((resolve) => deflater.write(chunk, resolve))]);
  }
  deflater.end();
  await ending;
  return packed;
}
