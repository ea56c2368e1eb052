/** What a seller brings to a book: pages of their own, and a picture for its cover. @module */
import { type ForeignPage, foreignPagesOf } from "../draw/foreign_pages.ts";
import { iconOfFile } from "../draw/icon_files.ts";
import type { Icon } from "../draw/icons.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import type { OptionName, Spelling } from "../messages/spelling.ts";
import { counted } from "../messages/wording.ts";
import type { BookOptions } from "./options.ts";

export interface OwnPages {
  front: ForeignPage[];
  back: ForeignPage[];
}

/** A larger picture is reduced to no less than half of this, which is 8 inches at 300 ppi. */
const LONGEST_SIDE = 4800;

/** Throws a `RangeError` for a file that cannot be printed. */
export async function ownPagesOf(options: BookOptions, spell: Spelling): Promise<OwnPages> {
  return {
    front: await opened("front", options.front, foreignPagesOf, spell) ?? [],
    back: await opened("back", options.back, foreignPagesOf, spell) ?? [],
  };
}

/** Throws a `RangeError` for a file that is no picture. */
export function coverPictureOf(options: BookOptions, spell: Spelling): Promise<Icon | undefined> {
  const read = (file: Uint8Array): Promise<Icon> => iconOfFile(file, false, LONGEST_SIDE);
  return opened("coverPicture", options.coverPicture, read, spell);
}

async function opened<Result>(
  option: OptionName,
  file: Uint8Array | undefined,
  read: (file: Uint8Array) => Promise<Result>,
  spell: Spelling,
): Promise<Result | undefined> {
  if (file === undefined) return undefined;
  try {
    return await read(file);
  } catch (error) {
    if (!(error instanceof MazeFormatError)) throw error;
    throw new RangeError(`Cannot use the file of ${spell(option)}: ${error.message}`);
  }
}

export function ownPagesNotes(own: OwnPages, spell: Spelling): string[] {
  return (["front", "back"] as const).flatMap((option) => {
    const count = own[option].filter(({ hadRemarks }) => hadRemarks).length;
    if (count === 0) return [];
    const pages = `${counted(count, "page")} of ${spell(option)}`;
    return `the comments and form fields on ${pages} are left out: flatten that PDF to keep them`;
  });
}
