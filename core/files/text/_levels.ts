/** A text that holds several mazes, one below the other. @module */
import { isOpen } from "../../grid/grid.ts";
import { findMarks } from "../../grid/marks.ts";
import { pictureKind } from "../../image/codecs/signatures.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { type NamedLevel, pickLevel, requireFirstLevel, severalLevels } from "../_level_choice.ts";
import type { Contents } from "../contents.ts";
import { TWO_MAZES } from "../faults.ts";
import { fileOf } from "../input.ts";
import { Source } from "../source.ts";
import { passageOf } from "./_lines.ts";
import { unquoted } from "./unwrap/_body.ts";
import { kindOf, type LineKind, LONGEST_SAMPLE } from "./unwrap/_line_kinds.ts";
import { closesFence, JSON_START } from "./unwrap/_openings.ts";
import { decodedPieces } from "./unwrap/_pieces.ts";

/** The lines of one maze, with the title and the numbers that belong to it. */
interface Block extends NamedLevel {
  /** Indexes of lines. `to` is past the last. */
  from: number;
  to: number;
}

/** A line that is `alone` is a whole maze. */
type Kind = LineKind | "blank" | "alone";

/** A longer file is not searched for levels just to explain why it was refused. */
const LONGEST_EXPLAINED = 20_000_000;

/** The source of the level that was asked for. A reader of code or JSON picks among its own. */
export function narrowed(source: Source): Source {
  const { level } = source.options;
  if (pictureKind(source.head) || source.head.every((byte) => byte < 0x20)) {
    requireFirstLevel(level);
    return source;
  }
  const lines = linesOfFile(source);
  const blocks = blocksIn(lines, source);
  if (blocks.length === 1 && isCode(source)) return source;
  return sourceOf(pickLevel(blocks, level), lines, source);
}

/** Where a file was refused only for holding several mazes, the refusal that says so. */
export async function refusalOfLevels(
  source: Source,
  fault: MazeFormatError,
  read: (level: Source) => Promise<Contents>,
): Promise<MazeFormatError | undefined> {
  if (source.file.size > LONGEST_EXPLAINED || pictureKind(source.head)) return undefined;
  try {
    const lines = linesOfFile(source);
    const blocks = blocksIn(lines, source);
    if (blocks.length < 2) return undefined;
    if (fault.message.includes(TWO_MAZES)) return severalLevels(blocks);
    for (const block of blocks.slice(0, 2)) {
      if (!isWhole(await read(sourceOf(block, lines, source)))) return undefined;
    }
    return severalLevels(blocks);
  } catch (error) {
    if (!(error instanceof MazeFormatError)) throw error;
  }
}

/** The two halves of a maze that has a blank line inside are not both framed, nor both marked. */
function isWhole(contents: Contents): boolean {
  if (contents.kind !== "grid") return true;
  const { grid } = contents;
  const { starts, goals } = findMarks(grid);
  const isClosed = (row: number): boolean =>
    grid.row(row).filter(isOpen).length <= Math.max(1, grid.width / 10);
  return starts.length > 0 && goals.length > 0 ||
    grid.height > 2 && [0, grid.height - 1].every(isClosed);
}

function isCode({ body }: Source): boolean {
  return body.literal || JSON_START.test(body.opening);
}

function linesOfFile({ file, options }: Source): string[] {
  const pieces = (): IterableIterator<string> => decodedPieces(file, options.encoding);
  return passageOf({ pieces, number: 1, offset: 0 }).text.split("\n");
}

/** Blank lines stand in for those above it, so that a message still names the file's own line. */
function sourceOf({ from, to }: Block, lines: string[], { options }: Source): Source {
  const text = `${"\n".repeat(from)}${lines.slice(from, to).join("\n")}\n`;
  return new Source(fileOf(new TextEncoder().encode(text)), {
    ...options,
    level: undefined,
    encoding: undefined,
  });
}

/** At least one. What lies between two mazes is the head of the lower, the foot of the upper, or both. */
function blocksIn(lines: string[], source: Source): Block[] {
  const kinds = kindsOf(lines, source);
  const runs = runsOf(kinds, isCode(source) ? 1 : 2);
  if (runs.length < 2) return [{ from: 0, to: lines.length }];
  const isFilled = (kind: Kind): boolean => kind !== "blank";
  const hasHeads = kinds.slice(0, runs[0].from).some(isFilled);
  const hasFeet = kinds.slice(runs.at(-1)!.to).some(isFilled);
  const cutBetween = (upper: Block, lower: Block): number => {
    const between = kinds.slice(upper.to, lower.from);
    if (between.includes("fence")) return upper.to + between.indexOf("fence") + 1;
    if (!hasFeet) return upper.to;
    if (!hasHeads) return lower.from;
    return upper.to + Math.max(0, between.indexOf("blank"));
  };
  const cuts = [0, ...runs.slice(1).map((run, at) => cutBetween(runs[at], run)), lines.length];
  return runs.map((run, at) => {
    const title = lines.slice(cuts[at], run.from).findLast((_, nth) =>
      kinds[cuts[at] + nth] === "words"
    );
    const name = title?.replace(/^[\s#;/*="-]+|[\s,;:*="-]+$/g, "");
    return { from: cuts[at], to: cuts[at + 1], name, line: run.from + 1 };
  });
}

/** Code is parted only by its fences, or where each line is a JSON object. */
function kindsOf(lines: string[], source: Source): Kind[] {
  const { body } = source;
  let isInside = !body.fence;
  const isJsonLines = lines.every((line) => /^(\{.*\})?\s*$/.test(line));
  return unquoted(lines.join("\n"), body.quoting).split("\n").map((line, at) => {
    const sample = line.slice(0, LONGEST_SAMPLE);
    if (closesFence(sample, body.fence)) {
      isInside = !isInside;
      return "fence";
    }
    if (isJsonLines) return line.trim() ? "alone" : "blank";
    if (isInside && isCode(source)) return "row";
    if (/^[\s,;"]*$/.test(sample) && !(sample.includes(",") && body.values.has(""))) return "blank";
    const inner = lines[at + 1]?.trim() ? lines[at + 1] : lines[at - 1] ?? "";
    return isInside ? kindOf(sample, inner.slice(0, LONGEST_SAMPLE), body) : "words";
  });
}

/** The runs of at least so many rows. */
function runsOf(kinds: Kind[], fewest: number): Block[] {
  const runs: Block[] = [];
  for (let at = 0; at < kinds.length; at++) {
    const from = at;
    while (kinds[at] === "row") at++;
    if (at - from >= fewest) runs.push({ from, to: at });
    if (kinds[at] === "alone") runs.push({ from: at, to: at + 1 });
  }
  return runs;
}
