/** From a book's options to its pages and its cover. @module */
import { requireShort } from "../draw/check_options.ts";
import { INCH, pageSize } from "../draw/paper.ts";
import { THEMES } from "../draw/themes.ts";
import { oneOf } from "../messages/names.ts";
import { counted, grouped } from "../messages/wording.ts";
import { bookPage, framesOf } from "./_book.ts";
import { coverParts, coverSize } from "./_cover.ts";
import type { Entry } from "./_entry.ts";
import { underCaption } from "./_frames.ts";
import { Maker } from "./_maker.ts";
import { misfitOf, pageTooSmall, type Paging, roomierPagings } from "./_page_fit.ts";
import { type Book, MAX_PAGES, pagesOf, paginate, type Pagination } from "./_pagination.ts";
import { type Printout, printoutOf } from "./_printout.ts";
import { variedEntries } from "./_selection.ts";
import { bindingNotes, spineWidth } from "./binding.ts";
import { type Brief, briefOf, type Caller, factsOf, requireWholeCount } from "./brief.ts";
import { levelOf, type Range, rangeOfLevels } from "./levels.ts";
import type { BookOptions, BookPuzzle } from "./options.ts";

export interface PlannedBook {
  seed: number;
  puzzles: BookPuzzle[];
  interior: Printout;
  cover: Printout;
  /** In inches. */
  spine: number;
  /** What a printer would say of the cover. */
  notes: string[];
}

const LONGEST_COPYRIGHT = 2000;

/** Where no level is asked for, a book has the first of these that its page holds. */
const USUAL_LEVELS = ["easy..hard", "easy..medium", "easy", "kids"];

/** Throws a `RangeError` for a wrong option. */
export async function planBook(options: BookOptions, caller: Caller): Promise<PlannedBook> {
  const { count = 50, title = "A Book of Mazes", author, copyright } = options;
  const pagination = checkedPagination(options, count);
  const paper = oneOf("paper", options.paper ?? "white", ["white", "cream"]);
  requireShort("author", author);
  requireShort("copyright", copyright, LONGEST_COPYRIGHT);
  const brief = await briefOf(options, caller, USUAL_LEVELS[0], [author, copyright]);
  const { seed, drawing, typeface } = brief;
  const { widthOf } = typeface;
  for (const text of [author ?? "", ...copyright?.split(/\r?\n/) ?? []]) widthOf(text);

  const entries = entriesOf(count, options, brief, caller);
  const range = brief.range.levels ? levelsOf(entries) : brief.range;
  const book: Book = { pagination, entries, range, title, author, copyright, drawing, widthOf };
  const spine = spineWidth(pagination.pages, paper);
  const colour = options.theme && THEMES[options.theme].colour;
  return {
    seed,
    puzzles: entries.map((entry, at) => ({
      number: at + 1,
      ...pagesOf(pagination, at),
      ...factsOf(entry),
    })),
    interior: printoutOf(
      pagination.page,
      pagination.pages,
      (number) => bookPage(book, number),
      book,
      typeface,
    ),
    cover: printoutOf(
      coverSize(pagination.page, spine),
      1,
      () => coverParts(book, spine, colour),
      book,
      typeface,
    ),
    spine: spine / INCH,
    notes: bindingNotes(pagination.page, pagination.pages, paper),
  };
}

function uncheckedPagination(
  { page, perPage = 1, keysPerPage, copyright }: BookOptions,
  count: number,
): Pagination {
  return paginate(pageSize(page), count, perPage, keysPerPage, copyright ? 2 : 1);
}

function checkedPagination(options: BookOptions, count: number): Pagination {
  const { perPage = 1, keysPerPage = 4 } = options;
  requireWholeCount(count);
  if (![1, 2, 4].includes(perPage)) {
    throw new RangeError(`Cannot put ${perPage} puzzles on a page: choose 1, 2 or 4`);
  }
  if (![4, 6, 9].includes(keysPerPage)) {
    throw new RangeError(`Cannot put ${keysPerPage} keys on a page: choose 4, 6 or 9`);
  }
  const pagination = uncheckedPagination(options, count);
  if (pagination.pages <= MAX_PAGES) return pagination;
  throw new RangeError(
    `${counted(count, "puzzle")} take ${
      grouped(pagination.pages)
    } pages, past the limit of ${MAX_PAGES}`,
  );
}

function entriesOf(
  count: number,
  options: BookOptions,
  brief: Brief,
  { spell, onProgress }: Caller,
): Entry[] {
  const { seed, choices, drawing } = brief;
  const hasCaptions = choices.stories.some(({ caption }) => caption);
  const makerFor = (change: Paging): Maker => {
    const pagination = uncheckedPagination({ ...options, ...change }, count);
    const [frame] = framesOf(pagination, 2, pagination.perPage);
    return new Maker({ seed, frame: hasCaptions ? underCaption(frame) : frame, drawing });
  };
  const maker = makerFor({});
  const isAsked = options.age !== undefined || options.difficulty !== undefined;
  const ranges = isAsked ? [brief.range] : USUAL_LEVELS.map(rangeOfLevels);
  const range = ranges.find(({ steps }) => !misfitOf(steps, choices, maker));
  if (!range) {
    const changes = roomierPagings(options).filter((change) =>
      uncheckedPagination({ ...options, ...change }, count).pages <= MAX_PAGES
    );
    throw pageTooSmall(ranges.at(-1)!.steps, choices, makerFor, changes, spell);
  }
  return variedEntries(count, range, choices, maker, (done) => onProgress?.(done / count));
}

/** The levels that a book has. A short one may not reach both ends of those that were asked for. */
function levelsOf(entries: Entry[]): Range {
  const ends = [entries[0], entries.at(-1)!].map(({ graph }) => levelOf(graph.size));
  return rangeOfLevels(ends.join(".."));
}
