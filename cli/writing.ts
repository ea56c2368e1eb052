/** The writing flags, and writing a maze as they say. @module */
import { format as formatBytes } from "@std/fmt/bytes";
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
} from "../core/write_maze.ts";
import type { Arguments } from "./arguments.ts";
import type { Command, Flag } from "./command.ts";
import { failure, printNotes } from "./errors.ts";
import type { Host } from "./host/host.ts";
import { asFlag } from "./spelling.ts";
import { withStatus } from "./terminal/status.ts";

export const WRITING_FLAGS: Record<string, Flag> = {
  format: { value: "NAME", help: "the format to write, if not by the extension" },
  scale: { value: "N", help: "pixels a cell, in a picture" },
  style: { value: "blocks|lines", help: "thick or thin walls, in a picture" },
  visited: { help: "show the visited cells, in a picture" },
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
export function destination(args: Arguments, host: Host, path: string): Destination {
  const extension = /\.\w+$/.exec(path.toLowerCase())?.[0] ?? "";
  const options = {
    format: args.text("format") as FormatName | undefined ??
      namesOf(FORMATS).find((name) => FORMATS[name].extensions.includes(extension)),
    scale: args.number("scale"),
    style: args.text("style") as WriteOptions["style"],
    visited: args.has("visited"),
  };
  if (!options.format && [".jpg", ".jpeg", ".gif", ".pdf", ".webp", ".xlsx"].includes(extension)) {
    throw new Error(
      `Cannot write ${extension} files\nChoose from ${formatsThat("write").join(", ")}`,
    );
  }
  const format = checkWriteOptions(options, asFlag);
  if (path === "-" && host.stdout.isTerminal && FORMATS[format].binary) {
    throw new Error(`Cannot show the ${format} format on a terminal\nName a file, or use a pipe`);
  }
  if (!options.format && extension) {
    printNotes(host, path, [`no format ends in ${extension}, so it gets text (--format chooses)`]);
  }
  return { path, options };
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
export async function saveMaze(
  host: Host,
  maze: Maze,
  { path, options }: Destination,
): Promise<void> {
  const name = outputName(path);
  try {
    const notes = await withStatus(host, async (status) => {
      if (maze.width() * maze.height() > 1e7) status(() => "Writing", true);
      const { chunks, notes } = await encodeMaze(maze, options, asFlag);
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
export async function saveBytes(host: Host, path: string, chunks: Chunks): Promise<void> {
  try {
    if (path !== "-") await host.files.save(path, chunks);
    else for (const chunk of chunks) host.stdout.write(chunk);
  } catch (error) {
    throw failure("write", outputName(path), error);
  }
}
