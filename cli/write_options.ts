/** Checking the writing flags against the table of formats. @module */
import { formatsThat } from "../core/formats/options.ts";
import { type FormatName, FORMATS } from "../core/formats/table.ts";
import { namesOf } from "../core/messages/names.ts";
import { checkWriteOptions, checkWriteSize, type WriteOptions } from "../core/write_maze.ts";
import type { Arguments } from "./arguments.ts";
import { failure, printNotes } from "./errors.ts";
import type { Host } from "./host/host.ts";
import { asFlag } from "./spelling.ts";
import { type Destination, drawingOptions, outputName, refuseOnTerminal } from "./writing.ts";

/** `extension` is that of `path`, in lower case. */
export async function writeOptions(
  args: Arguments,
  host: Host,
  path: string,
  extension: string,
): Promise<WriteOptions> {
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
    const endings = formatsThat("write").flatMap((name) => FORMATS[name].extensions);
    throw new Error(`Cannot write ${extension} files\nChoose from ${endings.join(", ")}`);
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
  return options;
}

/** Refuses a size that cannot go to the destination, before the maze is made. */
export function checkRoom({ path, options }: Destination, width: number, height: number): void {
  try {
    checkWriteSize(width, height, options, asFlag);
  } catch (error) {
    throw failure("write", outputName(path), error);
  }
}
