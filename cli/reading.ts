/** The reading flags, and reading a maze as they say. @module */
import { format as formatBytes } from "@std/fmt/bytes";
import type { Contents, FileOptions, GridContents } from "../core/files/contents.ts";
import { standingDoubt } from "../core/files/ends.ts";
import { notAGrid } from "../core/files/faults.ts";
import type { FileInput } from "../core/files/input.ts";
import { checkReadOptions, readBytes, readContents } from "../core/files/read.ts";
import type { ChosenEndpoints } from "../core/grid/endpoints.ts";
import { MazeFormatError } from "../core/messages/maze_format_error.ts";
import { printable } from "../core/messages/wording.ts";
import { CHUNK_BYTES } from "../core/util/bytes.ts";
import type { Arguments } from "./arguments.ts";
import { failure, isNamed, printNotes } from "./errors.ts";
import type { Flag } from "./flags.ts";
import type { Host, OpenFile } from "./host/host.ts";
import { asFlag, asFlags } from "./spelling.ts";
import { chunksFrom } from "./terminal/input.ts";
import { type Status, withStatus } from "./terminal/status.ts";

export const READING_FLAGS: Record<string, Flag> = {
  "input-format": { value: "NAME", help: "the format, if its content misleads" },
  "legend": { value: "LIST", help: "other characters: wall=X,open=-,start=o,goal=x" },
  "encoding": { value: "NAME", help: "of a text that is not UTF-8: latin1, utf-16le" },
  "costs": { value: "LIST", help: "prices of cells: digits, or ~=4,^=2.5" },
  "invert": { help: "swap wall and open" },
  "keep-margin": { help: "take every row and column as cells" },
  "level": { value: "N|NAME", help: "which of several mazes in a file, from 1" },
  "layer": { value: "NAME,...", help: "the layers of a Tiled or LDtk map that are its walls" },
  "cell-size": { value: "N", help: "the pixels that a cell takes in a picture" },
};

/** Checks the reading flags, so that a mistake shows before any file is opened. */
export async function readOptions(args: Arguments): Promise<FileOptions> {
  const options = {
    spell: asFlag,
    inputFormat: args.text("input-format") as FileOptions["inputFormat"],
    legend: args.text("legend"),
    encoding: args.text("encoding"),
    costs: args.text("costs"),
    invert: args.has("invert"),
    keepMargin: args.has("keep-margin"),
    level: args.text("level"),
    layer: args.text("layer"),
    cellSize: args.number("cell-size"),
  };
  await checkReadOptions(options);
  return options;
}

export function hasMazeALine(path: string): boolean {
  return /\.(jsonl|ndjson)$/i.test(path);
}

/** A path as messages name it. */
export function inputName(path: string): string {
  return path === "-" ? "standard input" : printable(path);
}

/**
 * What a maze is read for. One that may be swapped is taken `as written` only to be converted. To search
 * it, its ends must be sure too, unless the user has chosen them.
 */
export type Use = "as written" | "measuring" | ChosenEndpoints;

/** Reads the file at `path`, or stdin for `-`, and prints the reader's notes. */
export async function loadAny(
  host: Host,
  path: string,
  options: FileOptions,
  use: Use = "measuring",
): Promise<Contents> {
  const ends = typeof use === "object" ? use : options.ends;
  const all = { ...optionsAt(host, path, options), ends };
  const contents = await readFile(host, path, (file) => readContents(file, all));
  return accepted(host, path, contents, use);
}

/** `options`, with a way to the files that a map at `path` names. */
export function optionsAt(host: Host, path: string, options: FileOptions): FileOptions {
  if (path === "-") return options;
  const readBeside = async (named: string): Promise<Uint8Array> => {
    const { pathBeside, readPlainFile } = await import("./map_files.ts");
    return await readPlainFile(host, pathBeside(path, named));
  };
  return { ...options, readBeside };
}

/** Prints the reader's notes, or throws if its doubt is too great for this use. */
export function accepted(host: Host, path: string, contents: Contents, use: Use): Contents {
  if (contents.kind === "puzzle") printNotes(host, inputName(path), contents.notes);
  if (contents.kind !== "grid") return contents;
  const { doubt, notes } = contents;
  const isRefused = typeof use === "object"
    ? standingDoubt(contents, use)
    : use === "measuring" && doubt?.suggestion;
  if (isRefused) throw failure("read", inputName(path), withAdvice(doubt));
  const [summary] = doubt?.message.split("\n") ?? [];
  printNotes(host, inputName(path), summary ? [...notes, summary] : notes);
  return contents;
}

/** `loadAny`, for a command that takes only a grid. */
export async function loadMaze(
  host: Host,
  path: string,
  options: FileOptions,
  use?: Use,
): Promise<GridContents> {
  const contents = await loadAny(host, path, options, use);
  if (contents.kind === "grid") return contents;
  throw wrongKindOfFile(path, contents);
}

/** The refusal of a file that this command does not take, which names one that does. */
export function wrongKindOfFile(path: string, contents: Exclude<Contents, GridContents>): unknown {
  const { message } = notAGrid(contents);
  const causes = {
    scenarios: `${message}\nRun it with maze solve MAP --scenarios FILE`,
    picture: `${message}\nUse maze trace, or save it as PNG`,
    puzzle: "it is a puzzle of rooms, which only solve, convert and inspect take",
  };
  return failure("read", inputName(path), new Error(causes[contents.kind]));
}

/** All of a file, which may have up to 500 MB. */
export function loadBytes(host: Host, path: string): Promise<Uint8Array> {
  return readFile(host, path, readBytes);
}

/** All of the file that a flag names, if it was given. */
export async function readFlagged(
  args: Arguments,
  host: Host,
  flag: string,
): Promise<Uint8Array | undefined> {
  const path = args.text(flag);
  return path === undefined ? undefined : await loadBytes(host, path);
}

/** Hands a file to `read`, shows the progress unless it is to be `quiet`, and names the file in any error. */
export async function readFile<Result>(
  host: Host,
  path: string,
  read: (file: FileInput) => Promise<Result>,
  { quiet = false } = {},
): Promise<Result> {
  let file: OpenFile | undefined;
  try {
    file = path === "-" ? { input: chunksFrom(host.stdin) } : await open(host, path);
    if (quiet) return await read(file.input);
    return await withStatus(host, (status) => read(withProgress(file!.input, status)));
  } catch (error) {
    throw failure("read", inputName(path), withAdvice(error));
  } finally {
    file?.close?.();
  }
}

function withProgress(input: FileInput, status: Status): FileInput {
  const show = (done: number, size?: number): void => {
    if (done < CHUNK_BYTES) return;
    status(() => `Reading: ${formatBytes(done)}${size ? ` of ${formatBytes(size)}` : ""}`);
  };
  if ("size" in input) {
    const showing =
      <Count>(read: (bytes: Uint8Array, position: number) => Count): typeof read =>
      (bytes, position) => {
        show(position, input.size);
        return read(bytes, position);
      };
    const { size, read, readAside } = input;
    return { size, read: showing(read), readAside: readAside && showing(readAside) };
  }
  return (async function* (): AsyncGenerator<Uint8Array> {
    let done = 0;
    for await (const chunk of input) {
      done += chunk.length;
      show(done);
      yield chunk;
    }
  })();
}

/** Adds the flags that are likely to work. */
export function withAdvice(error: unknown): unknown {
  if (!(error instanceof MazeFormatError) || !error.suggestion) return error;
  return new Error(`${error.message}\nTry: ${asFlags(error.suggestion)}`);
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
