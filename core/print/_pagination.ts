/** What a book has, and on which pages. @module */
import type { EncodeOptions } from "../draw/design.ts";
import type { WidthOf } from "../draw/type.ts";
import type { Size } from "../image/picture.ts";
import type { Entry } from "./_entry.ts";
import type { Range } from "./levels.ts";

export const MAX_PAGES = 828;

export interface Pagination {
  page: Size;
  perPage: number;
  keysPerPage: number;
  /** The pages before the first puzzle. */
  frontPages: number;
  puzzlePages: number;
  pages: number;
}

export interface Book {
  pagination: Pagination;
  entries: Entry[];
  range: Range;
  title: string;
  author?: string;
  copyright?: string;
  drawing: EncodeOptions;
  widthOf: WidthOf;
}

export function paginate(
  page: Size,
  count: number,
  perPage: number,
  keysPerPage = 4,
  frontPages = 1,
): Pagination {
  const puzzlePages = Math.ceil(count / perPage);
  const pages = frontPages + puzzlePages + Math.ceil(count / keysPerPage);
  return { page, perPage, keysPerPage, frontPages, puzzlePages, pages };
}

/** The page of the puzzle with this index, and that of its key, counting from 1. */
export function pagesOf(
  { perPage, keysPerPage, frontPages, puzzlePages }: Pagination,
  index: number,
): { page: number; keyPage: number } {
  return {
    page: 1 + frontPages + Math.floor(index / perPage),
    keyPage: 1 + frontPages + puzzlePages + Math.floor(index / keysPerPage),
  };
}
