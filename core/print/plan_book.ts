/** From a book's options to its pages and its cover. @module */
import { requireShort } from "../draw/check_options.ts";
import { INCH, pageSize } from "../draw/paper.ts";
import type { ForeignPage } from "../draw/foreign_pages.ts";
import { oneOf } from "../messages/names.ts";
import { counted, grouped } from "../messages/wording.ts";
import { bookPage, framesOf } from "./_book.ts";
import { coverNotes, iconNotes } from "./_book_notes.ts";
import { coverParts, coverSize } from "./_cover.ts";
import { coverDesigner } from "./_cover_design.ts";
import type { Entry } from "./_entry.ts";
import { underCaption } from "./_frames.ts";
import { Maker } from "./_maker.ts";
import { type OwnPages, ownPagesNotes, ownPagesOf } from "./_own_files.ts";
import { fitsPage, misfitOf, pageTooSmall, type Paging, roomierPagings } from "./_page_fit.ts";
import {
  type Book,
  countPages,
  type Makeup,
  MAX_PAGES,
  pagesOf,
  paginate,
  type Pagination,
} from "./_pagination.ts";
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
  /** What a printer would say of the pages. */
  notes: string[];
  /** The same for the cover. */
  coverNotes(): string[];
}

const USUAL_COUNT = 50;
const LONGEST_COPYRIGHT = 2000;

/** Where no level is asked for, a book has the first of these that its page holds. */
const USUAL_LEVELS = ["easy..hard", "easy..medium", "easy", "kids"];

/** Throws a `RangeError` for a wrong option. */
export async function planBook(options: BookOptions, caller: Caller): Promise<PlannedBook> {
  const { count = USUAL_COUNT, subtitle, author, copyright } = options;
  const { title = count === 1 ? "A Maze" : "A Book of Mazes" } = options;
  const { spell } = caller;
  const own = await ownPagesOf(options, spell);
  const makeup = makeupOf(options, own);
  const pagination = checkedPagination(options.page, count, makeup);
  const paper = oneOf("paper", options.paper ?? "white", ["white", "cream"]);
  requireShort("subtitle", subtitle);
  requireShort("author", author);
  requireShort("copyright", copyright, LONGEST_COPYRIGHT);
  const texts = [subtitle, author, copyright, options.blurb];
  const brief = await briefOf(options, caller, USUAL_LEVELS[0], texts);
  const { seed, drawing, typeface } = brief;
  const { widthOf } = typeface;
  for (const text of [subtitle, author, ...copyright?.split(/\r?\n/) ?? []]) widthOf(text ?? "");
  const designCover = await coverDesigner(options, brief, caller);

  const entries = entriesOf(count, options, makeup, brief, caller);
  const range = brief.range.levels ? levelsOf(entries) : brief.range;
  const book: Book = {
    pagination,
    entries,
    range,
    title,
    subtitle,
    author,
    copyright,
    drawing,
    widthOf,
  };
  const { page, contents } = pagination;
  const spine = spineWidth(contents.length, paper);
  const foreignAt = (number: number): ForeignPage | undefined => {
    const { kind, nth } = contents[number - 1];
    return kind === "front" || kind === "back" ? own[kind][nth] : undefined;
  };
  const cover = printoutOf(
    coverSize(page, spine),
    1,
    () => coverParts(book, designCover(), spine),
    book,
    typeface,
  );
  return {
    seed,
    puzzles: entries.map((entry, at) => ({
      number: at + 1,
      ...pagesOf(pagination, at),
      ...factsOf(entry),
    })),
    interior: printoutOf(
      page,
      contents.length,
      (number) => bookPage(book, number),
      book,
      typeface,
      foreignAt,
    ),
    // A title's rim follows our font's letters, and no other font's.
    cover: { ...cover, svg: (number) => cover.svg(number, true) },
    spine: spine / INCH,
    notes: [
      ...bindingNotes(page, contents.length, paper),
      ...iconNotes(book, spell),
      ...ownPagesNotes(own, spell),
    ],
    coverNotes(): string[] {
      const design = designCover();
      return coverNotes(coverParts(book, design, spine), design, spell);
    },
  };
}

function makeupOf(options: BookOptions, { front, back }: OwnPages): Makeup {
  const { perPage = 1, keysPerPage = 4, copyright, blankBacks } = options;
  if (![1, 2, 4].includes(perPage)) {
    throw new RangeError(`Cannot put ${perPage} puzzles on a page: choose 1, 2 or 4`);
  }
  if (![4, 6, 9].includes(keysPerPage)) {
    throw new RangeError(`Cannot put ${keysPerPage} keys on a page: choose 4, 6 or 9`);
  }
  const own = { frontPages: front.length, backPages: back.length };
  return { perPage, keysPerPage, hasCopyright: Boolean(copyright), blankBacks, ...own };
}

function checkedPagination(page: string | undefined, count: number, makeup: Makeup): Pagination {
  requireWholeCount(count);
  const pages = countPages(count, makeup);
  if (pages <= MAX_PAGES) return paginate(pageSize(page), count, makeup);
  throw new RangeError(
    `A book of ${counted(count, "puzzle")} takes ${
      grouped(pages)
    } pages, past the limit of ${MAX_PAGES}`,
  );
}

/** Whether the book's pages hold the levels that are asked for. */
export async function bookHolds(options: BookOptions, caller: Caller): Promise<boolean> {
  const brief = await briefOf(options, caller, USUAL_LEVELS[0], []);
  const makeup = makeupOf(options, await ownPagesOf(options, caller.spell));
  const maker = makerOf(options.count ?? USUAL_COUNT, options.page, makeup, brief);
  return brief.range.steps.every((stage) => fitsPage(stage, brief.choices, maker));
}

function makerOf(count: number, page: string | undefined, makeup: Makeup, brief: Brief): Maker {
  const { seed, choices, drawing, layOut } = brief;
  const hasCaptions = choices.stories.some(({ caption }) => caption);
  const pagination = paginate(pageSize(page), count, makeup);
  const [frame] = framesOf(pagination, 2, pagination.perPage);
  return new Maker({ seed, frame: hasCaptions ? underCaption(frame) : frame, drawing, layOut });
}

/** The share of the progress that goes to checking the fit, which is slow for large mazes in shapes. */
const FITTING = 0.3;

function entriesOf(
  count: number,
  options: BookOptions,
  makeup: Makeup,
  brief: Brief,
  { spell, onProgress }: Caller,
): Entry[] {
  const { choices } = brief;
  const makerFor = (change: Paging): Maker =>
    makerOf(count, change.page ?? options.page, { ...makeup, ...change }, brief);
  const maker = makerFor({});
  const isAsked = options.age !== undefined || options.difficulty !== undefined;
  const ranges = isAsked ? [brief.range] : USUAL_LEVELS.map(rangeOfLevels);
  const range = ranges.find(({ steps }, nth) =>
    !misfitOf(
      steps,
      choices,
      maker,
      (share) => onProgress?.(FITTING * (nth + share) / ranges.length),
    )
  );
  if (!range) {
    const changes = roomierPagings(options).filter((change) =>
      countPages(count, { ...makeup, ...change }) <= MAX_PAGES
    );
    throw pageTooSmall(ranges.at(-1)!.steps, choices, makerFor, changes, spell);
  }
  const onChosen = (done: number): void => onProgress?.(FITTING + (1 - FITTING) * done / count);
  return variedEntries(count, range, choices, maker, onChosen);
}

/** The levels that a book has. A short one may not reach both ends of those that were asked for. */
function levelsOf(entries: Entry[]): Range {
  const ends = [entries[0], entries.at(-1)!].map(({ graph }) => levelOf(graph.size));
  return rangeOfLevels(ends.join(".."));
}
