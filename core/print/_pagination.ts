/** What a book has, and on which pages. @module */
import type { EncodeOptions } from "../draw/design.ts";
import type { WidthOf } from "../draw/type.ts";
import type { Size } from "../image/picture.ts";
import type { Entry } from "./_entry.ts";
import type { Range } from "./levels.ts";

export const MAX_PAGES = 828;

/** What a page holds. `front` and `back` are the seller's own. */
export type PageKind = "title" | "copyright" | "front" | "puzzles" | "keys" | "back" | "blank";

/** What decides the pages, beside the count of puzzles. */
export interface Makeup {
  perPage: number;
  keysPerPage?: number;
  hasCopyright?: boolean;
  frontPages?: number;
  backPages?: number;
  blankBacks?: boolean;
}

export interface Pagination {
  page: Size;
  perPage: number;
  keysPerPage: number;
  /** Each page in order, and which of its kind it is, from 0. There is an even count of them. */
  contents: { kind: PageKind; nth: number }[];
}

export interface Book {
  pagination: Pagination;
  entries: Entry[];
  range: Range;
  title: string;
  subtitle?: string;
  author?: string;
  copyright?: string;
  drawing: EncodeOptions;
  widthOf: WidthOf;
}

/** So many pages `paginate` gives. */
export function countPages(count: number, makeup: Makeup): number {
  const { perPage, keysPerPage = 4, hasCopyright, frontPages = 0, backPages = 0 } = makeup;
  const even = (pages: number): number => pages + pages % 2;
  const opening = (hasCopyright ? 2 : 1) + frontPages;
  const puzzlePages = Math.ceil(count / perPage);
  const beforeKeys = makeup.blankBacks ? even(opening) + 2 * puzzlePages : opening + puzzlePages;
  return even(beforeKeys + Math.ceil(count / keysPerPage) + backPages);
}

export function paginate(page: Size, count: number, makeup: Makeup): Pagination {
  const { perPage, keysPerPage = 4, hasCopyright, frontPages = 0, backPages = 0 } = makeup;
  const contents: Pagination["contents"] = [];
  const endLeaf = (): void => {
    if (contents.length % 2 === 1) contents.push({ kind: "blank", nth: 0 });
  };
  const add = (kind: PageKind, pages: number, isAloneOnLeaf = false): void => {
    for (let nth = 0; nth < pages; nth++) {
      if (isAloneOnLeaf) endLeaf();
      contents.push({ kind, nth });
      if (isAloneOnLeaf) endLeaf();
    }
  };
  add("title", 1);
  add("copyright", hasCopyright ? 1 : 0);
  add("front", frontPages);
  add("puzzles", Math.ceil(count / perPage), makeup.blankBacks);
  add("keys", Math.ceil(count / keysPerPage));
  add("back", backPages);
  endLeaf();
  return { page, perPage, keysPerPage, contents };
}

/** The page of the puzzle with this index, and that of its key, counting from 1. */
export function pagesOf(
  { perPage, keysPerPage, contents }: Pagination,
  index: number,
): { page: number; keyPage: number } {
  const numberOf = (wanted: PageKind, each: number): number =>
    1 + contents.findIndex(({ kind, nth }) => kind === wanted && nth === Math.floor(index / each));
  return { page: numberOf("puzzles", perPage), keyPage: numberOf("keys", keysPerPage) };
}
