/** The reading flags, and reading a maze as they say. @module */
import { format as formatBytes } from "@std/fmt/bytes";
import { PictureFileError, PuzzleFileError, ScenarioFileError } from "../core/formats/faults.ts";
import {
  type FileInput,
  type GridOptions,
  hasWishes,
  readGrid,
  type Reading,
} from "../core/formats/read_grid.ts";
import type { FormatName } from "../core/formats/table.ts";
import { CHUNK_BYTES, concat } from "../core/util/bytes.ts";
import { MazeFormatError } from "../core/messages/maze_format_error.ts";
import type { OptionName } from "../core/messages/spelling.ts";
import { printable } from "../core/messages/wording.ts";
import type { Arguments } from "./arguments.ts";
import type { Flag } from "./command.ts";
import { failure, isNamed, printNotes } from "./errors.ts";
import type { Host, OpenFile } from "./host/host.ts";
import { asFlag } from "./spelling.ts";
import { chunksOf } from "./terminal/input.ts";
import { type Status, withStatus } from "./terminal/status.ts";

export const READING_FLAGS: Record<string, Flag> = {
  "input-format": { value: "NAME", help: "the format, if its content misleads" },
  "legend": { value: "LIST", help: "other characters: wall=X,open=-,start=o,goal=x" },
  "costs": { value: "LIST", help: "prices of cells: digits, or ~=4,^=2.5" },
  "invert": { help: "swap wall and open in a matrix or a picture" },
  "cell-size": { value: "N", help: "the pixels that a cell takes in a picture" },
};

/** Checks the reading flags, so that a mistake shows before any file is opened. */
export async function readOptions(args: Arguments): Promise<GridOptions> {
  const options = {
    spell: asFlag,
    inputFormat: args.text("input-format") as FormatName | undefined,
    legend: args.text("legend"),
    costs: args.text("costs"),
    invert: args.has("invert"),
    cellSize: args.number("cell-size"),
  };
  if (hasWishes(options)) (await import("../core/formats/any_format.ts")).checkReadOptions(options);
  return options;
}

/** A path as messages name it. */
export function inputName(path: string): string {
  return path === "-" ? "standard input" : printable(path);
}

export interface Loading {
  sure?: (doubt: MazeFormatError) => boolean;
  /** Sees each chunk of the file, which it must copy to keep. */
  onChunk?: (chunk: Uint8Array) => void;
}

async function* watched(
  chunks: OpenFile["chunks"],
  onChunk: (chunk: Uint8Array) => void,
): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    onChunk(chunk);
    yield chunk;
  }
}

/**
 * Reads the maze at `path`, or on stdin for `-`, and prints the reader's notes. A reading that is
 * in doubt is only noted, unless `sure` says to refuse it.
 */
export async function loadMaze(
  host: Host,
  path: string,
  options: GridOptions,
  { sure, onChunk }: Loading = {},
): Promise<Reading> {
  const result = await readFile(
    host,
    path,
    (file) =>
      readGrid(onChunk ? { ...file, chunks: watched(file.chunks, onChunk) } : file, options),
  );
  const { doubt, notes } = result;
  if (doubt && sure?.(doubt)) throw failure("read", inputName(path), withAdvice(doubt));
  printNotes(host, inputName(path), doubt ? [...notes, doubt.message] : notes);
  return result;
}

/** `loadMaze`, or the refusal that carries a puzzle. */
export function loadAny(
  host: Host,
  path: string,
  options: GridOptions,
  loading?: Loading,
): Promise<Reading | PuzzleFileError> {
  return loadMaze(host, path, options, loading).catch((error: Error) =>
    error.cause instanceof PuzzleFileError ? error.cause : Promise.reject(error)
  );
}

/** All of a file, which may have up to 500 MB. */
export function readBytes(host: Host, path: string): Promise<Uint8Array> {
  return readFile(host, path, async ({ chunks }) => {
    const parts: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of chunks) {
      if ((length += chunk.length) > 5e8) {
        throw new Error("it is past the limit of 500,000,000 bytes");
      }
      parts.push(chunk.slice());
    }
    return concat(parts);
  });
}

/** Hands a file to `read`, shows the progress, and names the file in any error. */
export async function readFile<Result>(
  host: Host,
  path: string,
  read: (file: FileInput) => Promise<Result>,
): Promise<Result> {
  let file: OpenFile | undefined;
  try {
    file = path === "-" ? { chunks: chunksOf(host.stdin) } : await open(host, path);
    return await withStatus(host, (status) => read(withProgress(file!, status)));
  } catch (error) {
    throw failure("read", inputName(path), withAdvice(error));
  } finally {
    file?.close?.();
  }
}

function withProgress({ chunks, size, readAt }: FileInput, status: Status): FileInput {
  const show = (done: number): void => {
    if (done < CHUNK_BYTES) return;
    status(() => `Reading: ${formatBytes(done)}${size ? ` of ${formatBytes(size)}` : ""}`);
  };
  let done = 0;
  return {
    size,
    chunks: watched(chunks, (chunk) => show(done += chunk.length)),
    readAt: readAt && ((bytes, position) => {
      show(position);
      return readAt(bytes, position);
    }),
  };
}

/** Adds the flags that are likely to work, or the command that takes a file which is no maze. */
function withAdvice(error: unknown): unknown {
  if (error instanceof ScenarioFileError) {
    return new Error(`${error.message}\nRun it with maze solve MAP --scenarios FILE`);
  }
  if (error instanceof PuzzleFileError) {
    return Object.assign(error, {
      message: "it is a puzzle of rooms, which only solve, convert and inspect take",
    });
  }
  if (error instanceof PictureFileError) {
    return new PictureFileError(`${error.message}\nUse maze trace, or save it as PNG`);
  }
  if (!(error instanceof MazeFormatError) || !error.suggestion) return error;
  const flags = Object.entries(error.suggestion).map(([option, value]) =>
    asFlag(option as OptionName, value)
  );
  return new Error(`${error.message}\nTry: ${flags.join(" ")}`);
}

async function open(host: Host, path: string): Promise<OpenFile> {
  try {
    return await host.files.open(path);
  } catch (error) {
    const sample = isNamed(error, "NotFound") && host.files.openSample(path);
    if (!sample) throw error;
    printNotes(host, path, [`not in this folder, so reading the sample mazes/${path}`]);
    return sample;
  }
}
