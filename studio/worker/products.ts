/** What jobs give back: files, and the commands that make the same files. @module */
import { asFlags, forShell } from "../../cli/spelling.ts";
import { concat } from "../../core/util/bytes.ts";

/** A file. It is no `Blob`, since in WebKit a worker of a page on the disk cannot read one. */
export interface Product {
  name: string;
  type: string;
  buffer: ArrayBuffer;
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
  const parts = Array.from(
    chunks,
    (chunk) => typeof chunk === "string" ? new TextEncoder().encode(chunk) : chunk.slice(),
  );
  const type = TYPES[name.split(".").at(-1)!] ?? "text/plain";
  return { name, type, buffer: concat(parts).slice().buffer };
}

export function commandLine(command: string, operand: string, options: object): string {
  const given = Object.entries(options).filter(([, value]) =>
    value !== undefined && value !== false
  );
  const word = operand && forShell(operand.replace(/^-/, "./-"));
  return ["maze", command, word, asFlags(Object.fromEntries(given))].filter(Boolean).join(" ");
}

export function bytesOf({ buffer }: Product): Uint8Array {
  return new Uint8Array(buffer);
}

export function textOf({ buffer }: Product): string {
  return new TextDecoder().decode(buffer);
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
