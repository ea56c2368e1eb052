/** From the options of worksheets to their pages and their keys. @module */
import { requireShort } from "../draw/check_options.ts";
import type { Typeface } from "../draw/lettering.ts";
import { MILLIMETRE } from "../draw/page.ts";
import { pageSize } from "../draw/paper.ts";
import { columnsForText, lettersIn, textOutline } from "../draw/words.ts";
import type { Size } from "../image/picture.ts";
import type { Spelling } from "../messages/spelling.ts";
import { grouped, quoted } from "../messages/wording.ts";
import { usualEnds } from "../rooms/places.ts";
import type { Entry, Story } from "./_entry.ts";
import { underCaption } from "./_frames.ts";
import { Maker, narrowestFor } from "./_maker.ts";
import { motifFor, motifsFrom } from "./_motifs.ts";
import { misfitOf, pageTooSmall, type Paging, roomierPagings } from "./_page_fit.ts";
import { type Printout, printoutOf } from "./_printout.ts";
import { evenEntries } from "./_selection.ts";
import {
  filledIn,
  keyCount,
  KEYS_PER_PAGE,
  keysPage,
  sheetFrame,
  sheetPage,
  type Sheets,
} from "./_worksheets.ts";
import { type Brief, briefOf, type Caller, factsOf, requireWholeCount } from "./brief.ts";
import type { Worksheet, WorksheetOptions } from "./options.ts";

export interface PlannedWorksheets {
  seed: number;
  puzzles: Worksheet[];
  sheets: Printout;
  keys: Printout;
  notes: string[];
}

const MOST_SHEETS = 1000;

/** Throws a `RangeError` for a wrong option. */
export async function planWorksheets(
  options: WorksheetOptions,
  caller: Caller,
): Promise<PlannedWorksheets> {
  const { names, title, text, same } = options;
  const count = checkedCount(options, caller.spell);
  const brief = withStories(
    await briefOf(options, caller, "easy", [text, ...names ?? []]),
    options,
  );
  const { seed, drawing, typeface } = brief;
  checkNames(names ?? [], typeface);
  const page = pageOf(options);
  const maker = makerFor(options, brief);
  const texts = text === undefined
    ? undefined
    : Array.from({ length: count }, (_, at) => filledIn(text, at + 1, inLines(names?.[at])));
  const triesFor = texts
    ? wordTries(texts, brief, maker)
    : shapeTries(options, brief, maker, caller.spell);
  const made = evenEntries(same ? 1 : count, (pupil) => {
    caller.onProgress?.(pupil / count);
    return triesFor(pupil);
  });
  const entries = same ? new Array<Entry>(count).fill(made[0]) : made;

  const sheets: Sheets = { page, entries, names, title, drawing, widthOf: typeface.widthOf };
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
      ...texts && { text: texts[at] },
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
    notes: texts ? narrownessNotes(made, brief, maker) : [],
  };
}

/** A word is wide, so its page lies on its side. */
function pageOf({ page, text }: WorksheetOptions): Size {
  const { width, height } = pageSize(page);
  return text && height > width ? { width: height, height: width } : { width, height };
}

function makerFor(options: WorksheetOptions, { seed, drawing }: Brief): Maker {
  const frame = underCaption(sheetFrame(pageOf(options), Boolean(options.title)));
  return new Maker({ seed, frame, drawing });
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
  if (!names && [text, title, caption].some((text) => text?.includes("{name}"))) {
    throw new RangeError(`{name} needs ${spell("names")}`);
  }
  if (options.same && /\{n(ame)?\}/.test(text ?? "")) {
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
function shapeTries(
  options: WorksheetOptions,
  brief: Brief,
  maker: Maker,
  spell: Spelling,
): (pupil: number) => Entry[] {
  const { range, choices } = brief;
  const stage = range.at(0.5);
  const hasForms = choices.forms ?? choices.stories.some(({ form }) => form);
  const plain = hasForms
    ? choices
    : { ...choices, forms: [{}], grids: choices.grids ?? ["square" as const] };
  if (misfitOf([stage], plain, maker)) {
    const makerWith = (change: Paging): Maker => makerFor({ ...options, ...change }, brief);
    throw pageTooSmall([stage], plain, makerWith, roomierPagings(options), spell);
  }
  return (pupil) => maker.tries(motifsFrom(plain, stage, pupil), stage, stage.rooms < 300 ? 8 : 3);
}

/** Capitals read best, a word to a line. */
function inLines(name = ""): string {
  return name.toUpperCase().replace(/,? +(?=\S{3})/g, "\n");
}

/** The rooms across a letter, with the gap after it, in a text of the class's usual length. */
const USUAL_LETTER = 11;

/** A short text gets finer letters than a long one, so that both have about as many rooms. */
function wordTries(
  texts: string[],
  { range, choices, typeface }: Brief,
  maker: Maker,
): (pupil: number) => Entry[] {
  const lengthOf = (text: string): number => lettersIn(text.replace(/\s/g, "")).length;
  const usual = texts.map(lengthOf).sort((a, b) => a - b)[texts.length >> 1];
  const makers = texts.map((text, pupil) => {
    const motif = motifFor(
      { ...choices, forms: [{}], grids: choices.grids ?? ["square"] },
      range.at(0.5),
      pupil,
    );
    const { grid } = motif;
    const letter = USUAL_LETTER * Math.sqrt(usual / Math.max(1, lengthOf(text)));
    const columns = columnsForText(typeface, text, grid, letter);
    const plan = { grid, columns, outline: textOutline(typeface, text, { grid, columns }) };
    return () => maker.make(motif, plan, usualEnds(plan, text));
  });
  return (pupil) => Array.from({ length: 3 }, makers[pupil]);
}

function narrownessNotes(entries: Entry[], { range }: Brief, maker: Maker): string[] {
  const stage = range.at(0.5);
  const wanted = stage.age === undefined ? 2 * MILLIMETRE : narrowestFor(stage);
  const narrow = entries.flatMap((entry, at) => maker.corridorOf(entry) < wanted ? [at + 1] : []);
  if (narrow.length === 0) return [];
  const which = narrow.length === entries.length ? "every sheet" : `sheet ${narrow.join(", ")}`;
  const width = Math.round(wanted / MILLIMETRE);
  return [
    `the letters need corridors under ${width} mm wide on ${which}: use a shorter text or a larger page`,
  ];
}
