/** Where a printer would refuse a book's pictures. @module */
import type { Part } from "../draw/figure.ts";
import type { Icon } from "../draw/icons.ts";
import type { OptionName, Spelling } from "../messages/spelling.ts";
import { bookPage } from "./_book.ts";
import type { CoverDesign } from "./_cover_kit.ts";
import type { Book } from "./_pagination.ts";
import { pictureNotes } from "./binding.ts";

export function iconNotes(book: Book, spell: Spelling): string[] {
  function* parts(): Generator<Part> {
    for (const [at, { kind }] of book.pagination.contents.entries()) {
      if (kind === "title" || kind === "puzzles") yield* bookPage(book, at + 1);
    }
  }
  const { start, goal } = book.entries[0].story?.icons ?? {};
  return pictureNotes(parts(), namesOfPictures([["startIcon", start], ["goalIcon", goal]], spell));
}

export function coverNotes(
  parts: Part[],
  { picture, cast }: CoverDesign,
  spell: Spelling,
): string[] {
  const { start, goal } = cast?.showpiece.story?.icons ?? {};
  const names = namesOfPictures([["coverPicture", picture], ["startIcon", start], [
    "goalIcon",
    goal,
  ]], spell);
  return pictureNotes(parts, names);
}

/** Only those that are made of pixels. */
function namesOfPictures(icons: [OptionName, Icon?][], spell: Spelling): Map<Uint8Array, string> {
  const names = new Map<Uint8Array, string>();
  for (const [option, icon] of icons) {
    for (const item of icon?.items ?? []) {
      if (item.kind === "picture") names.set(item.png, spell(option));
    }
  }
  return names;
}
