/** What jobs give back: files, and the commands that make the same files. @module */
import { asFlags, forShell } from "../../cli/spelling.ts";
import type { Kept } from "../state/kept.ts";

export interface Product {
  name: string;
  blob: Blob;
}

export interface Commands {
  lines: string[];
  /** The files that they read. */
  inputs: Product[];
}

const TYPES: Record<string, string> = {
  svg: "image/svg+xml",
  png: "image/png",
  pdf: "application/pdf",
  html: "text/html",
};

export function product(name: string, chunks: Iterable<Uint8Array | string>): Product {
  // A writer may fill the same bytes again for its next chunk.
  const parts = Array.from(chunks, (chunk) => chunk.slice());
  return { name, blob: new Blob(parts, { type: TYPES[name.split(".").at(-1)!] ?? "text/plain" }) };
}

export function commandLine(command: string, operand: string, options: object): string {
  const given = Object.entries(options).filter(([, value]) =>
    value !== undefined && value !== false
  );
  const word = operand && forShell(operand.replace(/^-/, "./-"));
  return ["maze", command, word, asFlags(Object.fromEntries(given))].filter(Boolean).join(" ");
}

export async function bytesOf({ blob }: Pick<Kept, "blob">): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

/** `make`, which is not run again while its input stays the same. A file counts by its id. */
export function remembering<Input, Rest extends unknown[], Made>(
  make: (input: Input, ...rest: Rest) => Promise<Made>,
): typeof make {
  let last: { key: string; made: Promise<Made> } | undefined;
  return (input, ...rest) => {
    const key = JSON.stringify(input);
    if (last?.key !== key) last = { key, made: make(input, ...rest) };
    return last.made;
  };
}
