/** The writing flags, and writing a maze as they say. @module */
import { format as formatBytes } from "@std/fmt/bytes";
import type { EncodeOptions } from "../core/drawing/design.ts";
import type { MarkerStyle } from "../core/drawing/figure.ts";
import { formatsThat } from "../core/formats/options.ts";
import { type FormatName, FORMATS } from "../core/formats/table.ts";
import type { Maze } from "../core/maze.ts";
import type { Chunks } from "../core/util/bytes.ts";
import { namesOf } from "../core/util/names.ts";
import { printable } from "../core/util/wording.ts";
import {
  checkWriteOptions,
  checkWriteSize,
  encodeMaze,
  type WriteOptions,
  type WriteResult,
} from "../core/write_maze.ts";
import type { Arguments } from "./arguments.ts";
import type { Command, Flag } from "./command.ts";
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

export const FORMAT_LIST: Command["lists"] = {
  Formats: Object.fromEntries(
    namesOf(FORMATS).map((name) => {
      const { summary, extensions, read, write } = FORMATS[name];
      const remarks = [...extensions, ...read ? [] : ["write only"], ...write ? [] : ["read only"]];
      return [name, { summary: summary + (remarks.length ? ` (${remarks.join(", ")})` : "") }];
    }),
  ),
};

/** Where a maze is to go, and how. */
export interface Destination {
  path: string;
  options: WriteOptions;
}

/** Checks the writing flags, so that a mistake shows before any long work. */
export async function destination(args: Arguments, host: Host, path: string): Promise<Destination> {
  const extension = /\.\w+$/.exec(path.toLowerCase())?.[0] ?? "";
  const options = {
    format: args.text("format") as FormatName | undefined ??
      namesOf(FORMATS).find((name) => FORMATS[name].extensions.includes(extension)),
    scale: args.number("scale"),
    style: args.text("style") as WriteOptions["style"],
    visited: args.has("visited"),
    mono: args.has("mono"),
    ...await drawingOptions(args, host),
  };
  if (!options.format && [".jpg", ".jpeg", ".gif", ".webp", ".xlsx"].includes(extension)) {
    throw new Error(
      `Cannot write ${extension} files\nChoose from ${formatsThat("write").join(", ")}`,
    );
  }
  // With --text, the font is for the maze's own letters, whatever the format.
  if (args.has("text") && !FORMATS[options.format ?? "text"]?.options.includes("font")) {
    options.font = undefined;
  }
  const format = checkWriteOptions(options, asFlag);
  if (FORMATS[format].binary) refuseOnTerminal(host, path, `the ${format} format`);
  if (!options.format && extension) {
    printNotes(host, path, [`no format ends in ${extension}, so it gets text (--format chooses)`]);
  }
  return { path, options };
}

/** Refuses to send `what`, which is binary, to a terminal. */
export function refuseOnTerminal(host: Host, path: string | undefined, what: string): void {
  if (path !== "-" || !host.stdout.isTerminal) return;
  throw new Error(`Cannot show ${what} on a terminal\nName a file, or use a pipe`);
}

/** Refuses a size that cannot go to the destination, before the maze is made. */
export function checkRoom({ path, options }: Destination, width: number, height: number): void {
  try {
    checkWriteSize(width, height, options, asFlag);
  } catch (error) {
    throw failure("write", outputName(path), error);
  }
}

function outputName(path: string): string {
  return path === "-" ? "standard output" : printable(path);
}

/** Writes a maze to a file, or to stdout for `-`, and prints the writer's notes. */
export function saveMaze(host: Host, maze: Maze, { path, options }: Destination): Promise<void> {
  return saveEncoded(
    host,
    path,
    maze.width() * maze.height() > 1e7,
    () => encodeMaze(maze, options, asFlag),
  );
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
