/** From a book's options to its pages and its cover. @module */
import { type ThemeName, THEMES } from "./drawing/themes.ts";
import { oneOf } from "./messages/names.ts";
import { counted, grouped } from "./messages/wording.ts";
import { bindingNotes, spineWidth } from "./print/binding.ts";
import {
  type Book,
  bookPage,
  framesOf,
  type Layout,
  layoutOf,
  MAX_PAGES,
  pagesOf,
} from "./print/book.ts";
import { contentsOf } from "./print/contents.ts";
import { coverParts, coverSize } from "./print/cover.ts";
import type { Entry } from "./print/entry.ts";
import { underCaption } from "./print/frames.ts";
import { Maker } from "./print/maker.ts";
import { INCH, pageSize } from "./print/paper.ts";
import { type Printout, printoutOf } from "./print/printout.ts";
import { variedEntries } from "./print/selection.ts";
import {
  type Brief,
  briefOf,
  type Caller,
  difficultyOf,
  factsOf,
  requireWholeCount,
} from "./print_options.ts";
import { type ShapeName, SHAPES } from "./rooms/shapes.ts";
import { GRID_NAMES } from "./rooms/tiling.ts";
import type { BookOptions, BookPuzzle, Themed } from "./write_book.ts";
import { requireShort } from "./write_options.ts";

export interface PlannedBook {
  seed: number;
  puzzles: BookPuzzle<string>[];
  interior: Printout;
  cover: Printout;
  /** In inches. */
  spine: number;
  /** What a printer would say of the cover. */
  notes: string[];
}

type Options = BookOptions<string> & Themed;

const LONGEST_COPYRIGHT = 2000;

/** Throws a `RangeError` for a wrong option. */
export async function planBook(options: Options, caller: Caller): Promise<PlannedBook> {
  const { count = 50, title = "A Book of Mazes", author, copyright } = options;
  const layout = checkedLayout(options, count);
  const paper = oneOf("paper", options.paper ?? "white", ["white", "cream"]);
  requireShort("author", author);
  requireShort("copyright", copyright, LONGEST_COPYRIGHT);
  const brief = await briefOf(options, caller, "easy..hard");
  const { seed, range, drawing, typeface } = brief;
  const { widthOf } = typeface;
  for (const text of [author ?? "", ...copyright?.split(/\r?\n/) ?? []]) widthOf(text);

  const entries = entriesOf(count, layout, brief, options.theme, caller);
  const book: Book = { layout, entries, range, title, author, copyright, drawing, widthOf };
  const spine = spineWidth(layout.pages, paper);
  const colour = options.theme && THEMES[options.theme].colour;
  return {
    seed,
    puzzles: entries.map((entry, at) => ({
      number: at + 1,
      ...pagesOf(layout, at),
      ...factsOf(entry),
    })),
    interior: printoutOf(
      layout.page,
      layout.pages,
      (number) => bookPage(book, number),
      book,
      typeface,
    ),
    cover: printoutOf(
      coverSize(layout.page, spine),
      1,
      () => coverParts(book, spine, colour),
      book,
      typeface,
    ),
    spine: spine / INCH,
    notes: bindingNotes(layout.page, layout.pages, paper),
  };
}

function checkedLayout(
  { page, perPage = 1, keysPerPage = 4, copyright }: Options,
  count: number,
): Layout {
  requireWholeCount(count);
  if (![1, 2, 4].includes(perPage)) {
    throw new RangeError(`Cannot put ${perPage} puzzles on a page: choose 1, 2 or 4`);
  }
  if (![4, 6, 9].includes(keysPerPage)) {
    throw new RangeError(`Cannot put ${keysPerPage} keys on a page: choose 4, 6 or 9`);
  }
  const layout = layoutOf(pageSize(page), count, perPage, keysPerPage, copyright ? 2 : 1);
  if (layout.pages <= MAX_PAGES) return layout;
  throw new RangeError(
    `${counted(count, "puzzle")} take ${
      grouped(layout.pages)
    } pages, past the limit of ${MAX_PAGES}`,
  );
}

function entriesOf(
  count: number,
  layout: Layout,
  { seed, range, choices, drawing }: Brief,
  theme: ThemeName | undefined,
  { onProgress }: Caller,
): Entry[] {
  const { forms, stories } = choices;
  const [frame] = framesOf(layout, 2, layout.perPage);
  const progress = (done: number): void => onProgress?.(done / count);
  const isPlain = forms?.every(({ shape = "" }) => Object.hasOwn(SHAPES, shape)) ?? true;
  if (!isPlain || !range.levels || theme) {
    const maker = new Maker({ seed, frame: underCaption(frame), drawing, difficultyOf });
    return variedEntries(count, range, choices, maker, progress);
  }
  const shapes = forms?.map(({ shape }) => shape as ShapeName);
  const grids = choices.grids ?? GRID_NAMES.filter((grid) => !shapes || grid !== "polar");
  // The puzzles are the same however many keys share a page.
  const [keyFrame] = framesOf(layout, 2, 4);
  return contentsOf({ count, grids, shapes, range, seed, frame, keyFrame, difficultyOf }, progress)
    .map((entry) => ({ ...entry, story: stories[0] }));
}
