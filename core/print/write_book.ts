import { requireDestination, requireOptions, wrongKind } from "../messages/kinds.ts";
import { asCode } from "../messages/spelling.ts";
import { writeInto } from "../platform/streams.ts";
import { inChunks } from "../util/bytes.ts";
import { type BookOptions, type BookPuzzle, PRINT_OPTIONS } from "./options.ts";
import type { PlannedBook } from "./plan_book.ts";

/**
 * Writes a print-ready PDF of puzzles and their keys, and closes `destination`.
 * The `seed` that it returns makes the same book again, and its cover. The notes say what a
 * printer would refuse. Rejects with a `RangeError` for a wrong option.
 */
export async function writeBook(
  destination: WritableStream<Uint8Array>,
  options: BookOptions = {},
): Promise<{ seed: number; puzzles: BookPuzzle[]; notes: string[] }> {
  requireDestination(destination);
  return await writeInto(destination, async () => {
    requireBookOptions(options);
    const { interior, seed, puzzles, notes } = await planned(options);
    return { chunks: inChunks(await interior.pdf()), seed, puzzles, notes };
  });
}

/**
 * Writes the cover of the book that the same options give, as a PDF, and closes `destination`. The
 * spine is in inches, and the notes say what a printer would refuse. The cover shows the
 * book's own puzzles, so without the book's `seed` it rejects with a `TypeError`.
 */
export async function writeCover(
  destination: WritableStream<Uint8Array>,
  options: BookOptions & { seed: number },
): Promise<{ seed: number; pages: number; spine: number; notes: string[] }> {
  requireDestination(destination);
  return await writeInto(destination, async () => {
    requireBookOptions(options);
    if (options?.seed === undefined) {
      throw new TypeError("A cover needs its book's seed: pass the seed that writeBook returned");
    }
    const { cover, interior, seed, spine, ...book } = await planned(options);
    const notes = [...book.notes, ...book.coverNotes()];
    return { chunks: inChunks(await cover.pdf()), seed, pages: interior.pages, spine, notes };
  });
}

function requireBookOptions(options: BookOptions): void {
  requireOptions(options, {
    ...PRINT_OPTIONS,
    perPage: "number",
    keysPerPage: "number",
    author: "string",
    copyright: "string",
    paper: "string",
    subtitle: "string",
    blurb: "string",
    coverColor: "string",
    coverPicture: "object",
    front: "object",
    back: "object",
    blankBacks: "boolean",
  });
  for (const name of ["coverPicture", "front", "back"] as const) {
    const file = options[name];
    if (file === undefined || file instanceof Uint8Array) continue;
    throw wrongKind(`the option ${name}`, file, "a Uint8Array");
  }
}

async function planned(options: BookOptions): Promise<PlannedBook> {
  return await (await import("./plan_book.ts")).planBook(options, { spell: asCode });
}
