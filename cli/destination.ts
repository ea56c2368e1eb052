/** The writing flags, and all that can be checked about a file to write before the work begins. @module */
import type { GridContents, PackedContents, PuzzleContents } from "../core/files/contents.ts";
import type { Dimensions, WriteOptions } from "../core/files/write_options.ts";
import type { ChosenEndpoints } from "../core/grid/endpoints.ts";
import { parseCrop } from "../core/messages/typed.ts";
import type { Arguments } from "./arguments.ts";
import { attempt, failure, printNotes } from "./errors.ts";
import type { Flag } from "./flags.ts";
import type { Host } from "./host/host.ts";
import { inputName, readFile, readFlagged } from "./reading.ts";
import { asFlag } from "./spelling.ts";
import { type Destination, outputName } from "./writing.ts";

export const DRAWING_FLAGS: Record<string, Flag> = {
  "markers": { value: "KIND", help: "the ends as arrows, labels, dots or none" },
  "line-width": { value: "N", help: "of thin walls: points on a page, else pixels" },
  "page": { value: "SIZE", help: "letter, a4, a5, 6x9in or 148x210mm" },
  "title": { value: "TEXT", help: "a line of text at the top" },
  "caption": { value: "TEXT", help: "a smaller line, such as what to do" },
  "start-icon": { value: "NAME|FILE", help: "a picture at the start" },
  "goal-icon": { value: "NAME|FILE", help: "a picture at the goal" },
  "font": { value: "FILE", help: "for letters that the default font lacks" },
};

export const WRITING_FLAGS: Record<string, Flag> = {
  format: { value: "NAME", help: "the format to write, if not by the extension" },
  scale: { value: "N", help: "pixels a cell, in a picture" },
  style: { value: "blocks|lines", help: "thick or thin walls, in a picture" },
  visited: { help: "show the visited cells, in a picture" },
  fit: { value: "N", help: "a PNG of at most N pixels across, however large the maze" },
  crop: { value: "X,Y,W,H", help: "draw only these cells, from the --origin" },
  dpi: { value: "N", help: "a PNG's pixels to an inch (on a page: 200)" },
  mono: { help: "draw in black and grey only" },
  ...DRAWING_FLAGS,
  corridor: { value: "MM", help: "between the walls of a cut or an STL (default: 10)" },
  wall: { value: "MM", help: "how thick those walls are (default: 2)" },
  "wall-height": { value: "MM", help: "how high they are in an STL (default: 8)" },
  base: { value: "MM", help: "how thick its base is (default: 2)" },
};

/** The flags that name a file which is read, and of which nothing is in what is written. */
export const FILE_FLAGS = ["mask", "font", "names", "start-icon", "goal-icon"];

/** What the writing flags say. */
export async function writeOptions(args: Arguments, host: Host): Promise<WriteOptions> {
  return {
    format: args.text("format") as WriteOptions["format"],
    scale: args.number("scale"),
    style: args.text("style") as WriteOptions["style"],
    visited: args.has("visited"),
    mono: args.has("mono"),
    markers: args.text("markers") as WriteOptions["markers"],
    lineWidth: args.number("line-width"),
    page: args.text("page"),
    title: args.text("title"),
    caption: args.text("caption"),
    ...await iconOptions(args, host),
    dpi: args.number("dpi"),
    font: await readFlagged(args, host, "font"),
    fit: args.number("fit"),
    crop: args.has("crop") ? parseCrop(args.text("crop")!) : undefined,
    origin: args.text("origin") as WriteOptions["origin"],
    corridor: args.number("corridor"),
    wall: args.number("wall"),
    wallHeight: args.number("wall-height"),
    base: args.number("base"),
  };
}

/** An icon's name has neither a dot nor a slash, and anything else is a file. */
export async function iconOptions(
  args: Arguments,
  host: Host,
): Promise<Pick<WriteOptions, "startIcon" | "goalIcon">> {
  const read = (flag: string): Promise<Uint8Array | undefined> | string | undefined =>
    /[./\\]/.test(args.text(flag) ?? "") ? readFlagged(args, host, flag) : args.text(flag);
  return { startIcon: await read("start-icon"), goalIcon: await read("goal-icon") };
}

/** Where a maze or a puzzle is to go, and how. Throws if it cannot. */
export async function destination(args: Arguments, host: Host, path: string): Promise<Destination> {
  await checkPath(args, host, path);
  return { path, options: await optionsFor(args, host, path) };
}

/** The writing flags, with the format that the name `path` asks for, checked. */
export async function optionsFor(args: Arguments, host: Host, path: string): Promise<WriteOptions> {
  const ending = /\.\w+$/.exec(path.toLowerCase())?.[0] ?? "";
  // Text with no flag has nothing to check, and need not wait for the other formats to load.
  if (!Object.keys(WRITING_FLAGS).some((flag) => args.has(flag))) {
    if (ending === "") return {};
    if (ending === ".txt") return { format: "text" };
  }
  const { checkWriteOptions, formatOfEnding } = await import("../core/files/write_options.ts");
  const { FORMATS } = await import("../core/files/table.ts");
  const options = await writeOptions(args, host);
  options.format ??= formatOfEnding(ending);
  // With --text, the font is for the maze's own letters, whatever the format.
  if (args.has("text") && !FORMATS[options.format ?? "text"]?.options.includes("font")) {
    options.font = undefined;
  }
  const format = checkWriteOptions(options, asFlag);
  if (FORMATS[format].binary) refuseOnTerminal(host, path, `the ${format} format`);
  if (!options.format && ending) {
    printNotes(host, path, [`no format ends in ${ending}, so it gets text (--format chooses)`]);
  }
  return options;
}

/** Refuses a path that cannot be written, or that leads to one of `inputs` or a flag's file. */
export async function checkPath(
  args: Arguments,
  host: Host,
  path: string,
  inputs: string[] = [],
): Promise<void> {
  if (path === "-") return args.refuse(["json"], "with --output -: both need stdout");
  for (const input of [...inputs, ...FILE_FLAGS.flatMap((flag) => args.text(flag) ?? [])]) {
    if (await isSameFile(host, input, path)) throw wouldLose(path, "all of it");
  }
  await attempt("write", outputName(path), () => host.files.checkWritable(path));
}

/** Refuses a maze or a puzzle that cannot go to the destination, before it is made or solved. */
export async function checkFits(
  { path, options }: Destination,
  subject: Dimensions,
): Promise<void> {
  if ("width" in subject && (options.format ?? "text") === "text") return;
  const { checkWriteOptions } = await import("../core/files/write_options.ts");
  await attempt("write", outputName(path), () => checkWriteOptions(options, asFlag, subject));
}

/** Checks `target` against what was read at `from`. That file is replaced only if nothing of it is lost. */
export async function checkAgainstInput(
  host: Host,
  from: string,
  contents: GridContents | PackedContents | PuzzleContents,
  target: Destination,
  ends?: ChosenEndpoints,
): Promise<void> {
  if (await isSameFile(host, from, target.path)) {
    const { lossByReplacing } = await import("../core/files/in_place.ts");
    const replacement = { options: target.options, ends };
    const loss = await readFile(
      host,
      from,
      (old) => lossByReplacing(old, contents, replacement, asFlag),
      { quiet: true },
    );
    if (loss) throw wouldLose(target.path, loss);
  }
  if (contents.kind === "packed") return;
  for (const named of contents.namedFiles ?? []) {
    const path = (await import("./map_files.ts")).pathBeside(from, named);
    if (await isSameFile(host, path, target.path)) throw wouldLose(target.path, "all of it");
  }
  if (contents.kind === "grid") await checkFits(target, contents.grid);
  const leftOut = contents.kind === "grid" && contents.cost ? "its prices" : contents.leftOut;
  if (leftOut) {
    printNotes(host, outputName(target.path), [
      `it gets the maze of ${inputName(from)} without ${leftOut}`,
    ]);
  }
}

/** Refuses to send `what`, which is binary, to a terminal. */
export function refuseOnTerminal(host: Host, path: string, what: string): void {
  if (path !== "-" || !host.stdout.isTerminal) return;
  throw new Error(`Cannot show ${what} on a terminal\nName a file, or use a pipe`);
}

/** Refuses a file name whose ending is not `ending`, for a command that writes only `what`. */
export function requireEnding(path: string, ending: string, what: string): void {
  const [typed = ending] = /\.[a-z]\w{1,3}$/.exec(path.toLowerCase()) ?? [];
  if (typed !== ending) throw failure("write", path, new Error(what));
}

export async function isSameFile(host: Host, input: string, output: string): Promise<boolean> {
  return input !== "-" && output !== "-" && await host.files.areSame(input, output);
}

function wouldLose(path: string, what: string): unknown {
  const cause = `it is also read, and ${what} would be lost\nName another file`;
  return failure("write", path, new Error(cause));
}
