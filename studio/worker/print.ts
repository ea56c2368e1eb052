/** The jobs of the view Print. @module */
import { counted } from "../../core/messages/wording.ts";
import { type ClassList, classListOf, textOfList } from "../../core/print/class_list.ts";
import { LEVELS } from "../../core/print/levels.ts";
import { bookHolds, planBook, type PlannedBook } from "../../core/print/plan_book.ts";
import { planWorksheets, worksheetsHold } from "../../core/print/plan_worksheets.ts";
import type { Kept } from "../state/kept.ts";
import { AGES } from "../state/settings.ts";
import { asLabel } from "../words.ts";
import type { Context } from "./context.ts";
import {
  bytesOf,
  commandLine,
  type Commands,
  type Product,
  product,
  remembering,
} from "./products.ts";
import { bookOptions, callerOf, filesOf, type PrintInput, sharedOptions } from "./print_options.ts";
import { plainly } from "./puzzle_refusals.ts";

interface Plan {
  /** The sheets and their keys, or the book and its cover. */
  parts: { name: string; printout: PlannedBook["interior"] }[];
  summary: string;
  notes: string[];
  commands: Commands;
}

const planned = remembering((input: PrintInput, context: Context): Promise<Plan> => {
  const plan = input.settings.kind === "book" ? bookPlan : worksheetsPlan;
  return plainly(plan(input, context), callerOf(input, context).maskNames);
});

async function bookPlan(input: PrintInput, context: Context): Promise<Plan> {
  const { bytes, paths, inputs } = await filesOf(input, context);
  const options = bookOptions(input);
  const book = await planBook({ ...options, ...bytes }, callerOf(input, context));
  const { interior, cover, puzzles } = book;
  const outputs = { output: "book.pdf", cover: "cover.pdf" };
  return {
    parts: [{ name: outputs.output, printout: interior }, { name: outputs.cover, printout: cover }],
    summary: `${counted(puzzles.length, "maze")} on ${counted(interior.pages, "page")}`,
    notes: [...book.notes, ...input.coverPicture ? book.coverNotes() : []],
    commands: { lines: [commandLine("book", "", { ...options, ...paths, ...outputs })], inputs },
  };
}

async function worksheetsPlan(input: PrintInput, context: Context): Promise<Plan> {
  const { settings } = input;
  const { bytes, paths, inputs } = await filesOf(input, context);
  const list = input.names.trim() ? await classListOf(input.names).catch(refuseNames) : undefined;
  const names = list?.names;
  const firstNames = list?.firstNames;
  if (settings.spelled && !names) {
    throw new Error("There are no names to make mazes of\nType some, one to a line");
  }
  const options = {
    ...sharedOptions(input),
    ...names && { count: undefined },
    ...settings.spelled
      ? { text: `{${settings.spelling}}`, shape: undefined, difficulty: undefined }
      : { same: settings.same },
  };
  const { sheets, keys, notes } = await planWorksheets(
    { ...options, ...bytes, names, firstNames },
    callerOf(input, context),
  );
  if (names) inputs.push(product("names.txt", [input.names]));
  const outputs = { names: names && "names.txt", output: "worksheets.pdf", keys: "answers.pdf" };
  return {
    parts: [{ name: outputs.output, printout: sheets }, { name: outputs.keys, printout: keys }],
    summary: counted(sheets.pages, "sheet"),
    notes: [...list?.notes ?? [], ...notes],
    commands: {
      lines: [commandLine("worksheets", "", { ...options, ...paths, ...outputs })],
      inputs,
    },
  };
}

function refuseNames(error: Error): never {
  throw new Error(`Cannot read the names: ${error.message}`);
}

export interface PageView extends Omit<Plan, "parts"> {
  svg: string;
  number: number;
  pages: number;
}

/** A number past the last page gives the last. */
export async function page(
  { part, number: wanted, ...input }: PrintInput & { part: number; number: number },
  context: Context,
): Promise<PageView> {
  const { parts, ...rest } = await planned(input, context);
  const { pages, svg } = parts[part].printout;
  const number = Math.min(wanted, pages);
  return { ...rest, svg: svg(number, input.font !== undefined), number, pages };
}

export async function pdf(
  { part, ...input }: PrintInput & { part: number },
  { font, onProgress }: Context,
): Promise<Product> {
  const { parts } = await planned(input, { font, onProgress: (share) => onProgress(0.4 * share) });
  const { name, printout } = parts[part];
  return product(name, [await printout.pdf((share) => onProgress(0.4 + 0.6 * share))]);
}

/** The ages and levels whose mazes are too large for their place on the page. */
export async function unheldLevels(input: PrintInput, context: Context): Promise<string[]> {
  const { bytes } = await filesOf(input, context);
  const isBook = input.settings.kind === "book";
  const unheld: string[] = [];
  for (const level of [...AGES.map(String), ...LEVELS]) {
    const leveled = { ...input, settings: { ...input.settings, level, upTo: "" } };
    const options = { ...isBook ? bookOptions(leveled) : sharedOptions(leveled), ...bytes };
    const holds = await (isBook ? bookHolds : worksheetsHold)(options, callerOf(input, context));
    if (!holds) unheld.push(level);
  }
  return unheld;
}

/** A class list as the text for the box of names, and what was passed over. */
export function classList(
  { file, encoding }: { file: Kept; encoding?: string },
): Promise<{ text: string; notes: string[] }> {
  const read = async (): ReturnType<typeof classList> => {
    try {
      const list = await classListOf(textOfList(bytesOf(file), encoding, asLabel));
      return { text: typedList(list), notes: list.notes };
    } catch (error) {
      throw new Error(`Cannot read ${file.name}: ${(error as Error).message}`);
    }
  };
  return plainly(read());
}

/** A name a line. It takes two columns to keep a first name such as "Mary Ann" whole. */
function typedList({ names, firstNames = [] }: ClassList): string {
  const needsColumns = firstNames.some((first) => first.includes(" ")) &&
    firstNames.every((first, at) => names[at].startsWith(first));
  if (!needsColumns) return names.join("\n");
  const rows = firstNames.map((first, at) => `${first}; ${names[at].slice(first.length).trim()}`);
  return ["First name; Last name", ...rows].join("\n");
}
