/** The runtime's own zlib, which is ten times as fast as one in JavaScript. A browser has none. @module */
import { CHUNK_BYTES, type Chunks, regrouped } from "../util/bytes.ts";

interface Deflater {
  on(event: "data", take: (bytes: Uint8Array) => void): void;
  on(event: "end" | "error", take: (error?: Error) => void): void;
  write(bytes: Uint8Array, done: () => void): void;
  end(): void;
}

interface Zlib {
  createDeflate(options: { level: number; chunkSize: number }): Deflater;
}

export function nativeZlib(): Zlib | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  return process?.getBuiltinModule?.("node:zlib") as Zlib | undefined;
}

/** Packs at the quickest level. The usual one takes ten times as long. */
export async function deflated(zlib: Zlib, chunks: Chunks): Promise<Uint8Array[]> {
  const deflater = zlib.createDeflate({ level: 1, chunkSize: CHUNK_BYTES });
  const packed: Uint8Array[] = [];
  deflater.on("data", (bytes) => packed.push(bytes));
  const ending = new Promise((resolve, reject) => {
    deflater.on("end", resolve);
    deflater.on("error", reject);
  });
  for (const chunk of regrouped(chunks, CHUNK_BYTES)) {
    await Promise.race([ending, new Promise<void>((resolve) => deflater.write(chunk, resolve))]);
  }
  deflater.end();
  await ending;
  return packed;
}
