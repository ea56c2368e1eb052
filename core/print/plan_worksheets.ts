/** From the options of worksheets to their pages and their keys. @module */
import { requireShort } from "../draw/check_options.ts";
import type { Typeface } from "../draw/lettering.ts";
import { pageSize } from "../draw/paper.ts";
import type { Size } from "../image/picture.ts";
import type { Spelling } from "../messages/spelling.ts";
import { grouped, quoted } from "../messages/wording.ts";
import { loadPolygons } from "../platform/geometry.ts";
import type { Entry, Story } from "./_entry.ts";
import { underCaption } from "./_frames.ts";
import { Maker } from "./_maker.ts";
import { type Choices, motifsFrom } from "./_motifs.ts";
import { fitsPage, misfitOf, pageTooSmall, type Paging, roomierPagings } from "./_page_fit.ts";
import { checkPlaceholders, type Fillings, firstNameOf, placeholdersIn } from "./_placeholders.ts";
import { type Printout, printoutOf } from "./_printout.ts";
import { evenEntries } from "./_selection.ts";
import { wordNotes, wordSheets } from "./_word_sheets.ts";
import {
  keyCount,
  KEYS_PER_PAGE,
  keysPage,
  sheetFrame,
  sheetPage,
  type Sheets,
} from "./_worksheets.ts";
import { type Brief, briefOf, type Caller, factsOf, requireWholeCount } from "./brief.ts";
import { MOST_SHEETS } from "./limits.ts";
import type { Worksheet, WorksheetOptions } from "./options.ts";

export interface PlannedWorksheets {
  seed: number;
  puzzles: Worksheet[];
  sheets: Printout;
  keys: Printout;
  notes: string[];
}

/** Throws a `RangeError` for a wrong option. */
export async function planWorksheets(
  options: WorksheetOptions,
  caller: Caller,
): Promise<PlannedWorksheets> {
  const { names, firstNames, title, text, same } = options;
  const count = checkedCount(options, caller.spell);
  const brief = withStories(
    await briefOf(options, caller, "easy", [text, ...names ?? [], ...firstNames ?? []]),
    options,
  );
  const { seed, drawing, typeface } = brief;
  checkNames([...names ?? [], ...firstNames ?? []], typeface);
  const page = pageOf(options);
  const maker = makerFor(options, brief);
  const fillings = Array.from({ length: count }, (_, at) => fillingsFor(options, at));
  const pupils = same ? fillings.slice(0, 1) : fillings;
  const words = text === undefined ? undefined : wordSheets(text, pupils, {
    brief,
    maker,
    frame: frameOf(options),
    polygons: await loadPolygons(),
  }, caller.onProgress);
  const made = words?.map(({ entry }) => entry) ??
    shapeEntries(pupils.length, shapeTries(options, brief, maker, caller.spell), caller);
  const entries = same ? new Array<Entry>(count).fill(made[0]) : made;

  const { widthOf } = typeface;
  const sheets: Sheets = { page, entries, names, fillings, title, drawing, widthOf };
  const keyPages = Math.ceil(keyCount(sheets) / KEYS_PER_PAGE);
  const name = title ?? "Maze worksheets";
  return {
    seed,
    puzzles: entries.map((entry, at) => ({
      number: at + 1,
      page: at + 1,
      keyPage: same ? 1 : 1 + Math.floor(at / KEYS_PER_PAGE),
      ...factsOf(entry),
      ...names && { name: names[at] },
      ...words && { text: words[same ? 0 : at].text },
    })),
    sheets: printoutOf(
      page,
      count,
      (number) => sheetPage(sheets, number),
      { title: name },
      typeface,
    ),
    keys: printoutOf(page, keyPages, (number) => keysPage(sheets, number), {
      title: `${name}: answers`,
    }, typeface),
    notes: words ? wordNotes(words, brief) : [],
  };
}

/** Whether a sheet holds the level that is asked for. */
export async function worksheetsHold(
  options: WorksheetOptions,
  caller: Caller,
): Promise<boolean> {
  const brief = withStories(await briefOf(options, caller, "easy", []), options);
  return fitsPage(brief.range.at(0.5), plainUnlessShaped(brief.choices), makerFor(options, brief));
}

/** A word is wide, so its page lies on its side. */
function pageOf({ page, text }: WorksheetOptions): Size {
  const { width, height } = pageSize(page);
  return text && height > width ? { width: height, height: width } : { width, height };
}

function frameOf(options: WorksheetOptions): Size {
  return underCaption(sheetFrame(pageOf(options), Boolean(options.title)));
}

function makerFor(options: WorksheetOptions, { seed, drawing, layOut }: Brief): Maker {
  return new Maker({ seed, frame: frameOf(options), drawing, layOut });
}

function checkedCount(options: WorksheetOptions, spell: Spelling): number {
  const { names, text, title, caption, count = names?.length ?? 30 } = options;
  if (names?.length === 0) throw new RangeError("The list of names is empty");
  requireWholeCount(count);
  if (names && count !== names.length) {
    throw new RangeError(
      `The count is ${count}, but there are ${names.length} names: give only one of the two`,
    );
  }
  if (count > MOST_SHEETS) {
    throw new RangeError(`${grouped(count)} sheets are past the limit of ${grouped(MOST_SHEETS)}`);
  }
  if (options.firstNames && options.firstNames.length !== names?.length) {
    throw new RangeError("There must be as many firstNames as names");
  }
  checkPlaceholders({ text, title, caption }, names !== undefined, spell);
  if (options.same && placeholdersIn(text).length > 0) {
    throw new RangeError("The mazes cannot be the same, and each of its own text");
  }
  // A word's letters set both the outline and the number of rooms.
  const rivals = ["shape", "mask", "difficulty"] as const;
  const rival = text !== undefined && rivals.find((name) => options[name]);
  if (rival) throw new RangeError(`${spell("text")} cannot be used with ${spell(rival)}`);
  return count;
}

function checkNames(names: readonly string[], { widthOf }: Typeface): void {
  for (const name of names) {
    requireShort(`name ${quoted(name)}`, name);
    try {
      widthOf(name);
    } catch (error) {
      throw new RangeError(`Cannot print the name ${quoted(name)}. ${(error as Error).message}`);
    }
  }
}

/** Every sheet says what to do. Without pictures, its ends are labelled. */
function withStories(brief: Brief, { markers }: WorksheetOptions): Brief {
  const { choices, drawing } = brief;
  const stories: Story[] = choices.stories.length > 0 ? choices.stories : [{ icons: {} }];
  const { start, goal } = stories[0].icons;
  markers ??= start && goal ? "arrows" : "labels";
  const usual = markers === "labels"
    ? "Find your way from START to FINISH"
    : "Find your way through the maze";
  return {
    ...brief,
    drawing: { ...drawing, markers },
    choices: {
      ...choices,
      stories: stories.map((story) => ({ ...story, caption: story.caption || usual })),
    },
  };
}

/** Unless shapes are asked for, or come with a theme, all sheets are plain. */
function plainUnlessShaped(choices: Choices): Choices {
  const hasForms = choices.forms ?? choices.stories.some(({ form }) => form);
  return hasForms ? choices : { ...choices, forms: [{}], grids: choices.grids ?? ["square"] };
}

function shapeTries(
  options: WorksheetOptions,
  brief: Brief,
  maker: Maker,
  spell: Spelling,
): (pupil: number) => Entry[] {
  const { range, choices } = brief;
  const stage = range.at(0.5);
  const plain = plainUnlessShaped(choices);
  if (misfitOf([stage], plain, maker)) {
    const makerWith = (change: Paging): Maker => makerFor({ ...options, ...change }, brief);
    throw pageTooSmall([stage], plain, makerWith, roomierPagings(options), spell);
  }
  return (pupil) => maker.tries(motifsFrom(plain, stage, pupil), stage, stage.rooms < 300 ? 8 : 3);
}

function fillingsFor({ names, firstNames }: WorksheetOptions, pupil: number): Fillings {
  const name = names?.[pupil] ?? "";
  return { n: String(pupil + 1), name, first: firstNames?.[pupil] || firstNameOf(name) };
}

/** Each pupil gets the try that is nearest to a common difficulty. */
function shapeEntries(
  count: number,
  triesFor: (pupil: number) => Entry[],
  { onProgress }: Caller,
): Entry[] {
  return evenEntries(count, (pupil) => {
    onProgress?.(pupil / count);
    return triesFor(pupil);
  });
}
