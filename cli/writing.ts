/** The writing flags, and writing a maze as they say. @module */
import { format as formatBytes } from "@std/fmt/bytes";
import type { EncodeOptions } from "../core/drawing/design.ts";
import type { MarkerStyle } from "../core/drawing/figure.ts";
import { writeText } from "../core/formats/text/own_text.ts";
import type { Grid } from "../core/grid/grid.ts";
import type { Chunks } from "../core/util/bytes.ts";
import { printable } from "../core/messages/wording.ts";
import type { WriteOptions, WriteResult } from "../core/write_maze.ts";
import type { Arguments } from "./arguments.ts";
import type { Flag } from "./command.ts";
import { failure, printNotes } from "./errors.ts";
import type { Host } from "./host/host.ts";
import { readBytes } from "./reading.ts";
import { asFlag } from "./spelling.ts";
import { withStatus } from "./terminal/status.ts";

export const DRAWING_FLAGS: Record<string, Flag> = {
  "markers": { value: "KIND", help: "the ends as arrows, labels, dots or none" },
  "line-width": { value: "N", help: "of thin walls: points on a page, else pixels" },
  "page": { value: "SIZE", help: "letter, a4, a5, 6x9in or 148x210mm" },
  "title": { value: "TEXT", help: "a line of text at the top" },
  "font": { value: "FILE", help: "for letters that the default font lacks" },
};

export async function drawingOptions(args: Arguments, host: Host): Promise<EncodeOptions> {
  return {
    markers: args.text("markers") as MarkerStyle | undefined,
    lineWidth: args.number("line-width"),
    page: args.text("page"),
    title: args.text("title"),
    font: args.has("font") ? await readBytes(host, args.text("font")!) : undefined,
  };
}

export const WRITING_FLAGS: Record<string, Flag> = {
  format: { value: "NAME", help: "the format to write, if not by the extension" },
  scale: { value: "N", help: "pixels a cell, in a picture" },
  style: { value: "blocks|lines", help: "thick or thin walls, in a picture" },
  visited: { help: "show the visited cells, in a picture" },
  mono: { help: "draw in black and grey only" },
  ...DRAWING_FLAGS,
};

/** Where a maze is to go, and how. */
export interface Destination {
  path: string;
  options: WriteOptions;
}

/** Checks the writing flags, so that a mistake shows before any long work. */
export async function destination(args: Arguments, host: Host, path: string): Promise<Destination> {
  const extension = /\.\w+$/.exec(path.toLowerCase())?.[0] ?? "";
  // Text with no flag has nothing to check, and need not wait for the other formats to load.
  if (!Object.keys(WRITING_FLAGS).some((flag) => args.has(flag))) {
    if (extension === "") return { path, options: {} };
    if (extension === ".txt") return { path, options: { format: "text" } };
  }
  const { writeOptions } = await import("./write_options.ts");
  return { path, options: await writeOptions(args, host, path, extension) };
}

/** No format carries prices. Says so, or refuses if the file at `from`, which has them, would be lost. */
export async function checkPrices(
  args: Arguments,
  host: Host,
  from: string,
  to: string,
): Promise<void> {
  if (!args.has("costs")) return;
  if (from !== "-" && to !== "-" && await host.files.areSame(from, to)) {
    throw new Error(`Cannot write ${printable(to)}: its prices would be lost\nName another file`);
  }
  printNotes(host, outputName(to), ["dropped the prices: no format carries them"]);
}

/** Refuses to send `what`, which is binary, to a terminal. */
export function refuseOnTerminal(host: Host, path: string | undefined, what: string): void {
  if (path !== "-" || !host.stdout.isTerminal) return;
  throw new Error(`Cannot show ${what} on a terminal\nName a file, or use a pipe`);
}

export function outputName(path: string): string {
  return path === "-" ? "standard output" : printable(path);
}

/** Writes a maze to a file, or to stdout for `-`, and prints the writer's notes. */
export function saveGrid(host: Host, grid: Grid, { path, options }: Destination): Promise<void> {
  return saveEncoded(host, path, grid.width * grid.height > 1e7, async () => {
    if ((options.format ?? "text") === "text") return { chunks: writeText(grid), notes: [] };
    return await (await import("../core/write_maze.ts")).encodeGrid(grid, options, asFlag);
  });
}

export async function saveEncoded(
  host: Host,
  path: string,
  isLarge: boolean,
  encode: () => Promise<WriteResult & { chunks: Chunks }>,
): Promise<void> {
  const name = outputName(path);
  try {
    const notes = await withStatus(host, async (status) => {
      if (isLarge) status(() => "Writing", true);
      const { chunks, notes } = await encode();
      function* withProgress(): Generator<Uint8Array> {
        let done = 0;
        for (const chunk of chunks) {
          yield chunk;
          done += chunk.length;
          status(() => `Writing: ${formatBytes(done)}`);
        }
      }
      if (path !== "-") await host.files.save(path, withProgress());
      else {
        status(() => "", true); // The maze may be going to the same terminal.
        for (const chunk of chunks) host.stdout.write(chunk);
      }
      return notes;
    });
    printNotes(host, name, notes);
  } catch (error) {
    throw failure("write", name, error);
  }
}

/** Writes a file that is no maze, or stdout for `-`. */
export function saveBytes(host: Host, path: string, chunks: Chunks): Promise<void> {
  return saveEncoded(host, path, false, () => Promise.resolve({ chunks, notes: [] }));
}
