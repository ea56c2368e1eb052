/** The jobs of the view Print. @module */
import { counted } from "../../core/messages/wording.ts";
import { classListOf, textOfList } from "../../core/print/class_list.ts";
import { LEVELS } from "../../core/print/levels.ts";
import { planBook, type PlannedBook } from "../../core/print/plan_book.ts";
import { planWorksheets } from "../../core/print/plan_worksheets.ts";
import type { GridName, PrintOptions } from "../../mod.ts";
import { listed } from "../state/fields.ts";
import type { Kept } from "../state/kept.ts";
import type { Settings } from "../state/settings.ts";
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
import { maskOf } from "./shapes.ts";

export interface PrintInput {
  settings: Settings["print"];
  /** As typed. */
  names: string;
  picture?: Kept;
  font?: Kept;
}

interface Plan {
  /** The sheets and their keys, or the book and its cover. */
  parts: { name: string; printout: PlannedBook["interior"] }[];
  summary: string;
  notes: string[];
  commands: Commands;
}

function sharedOptions({ settings }: PrintInput): PrintOptions {
  const { kind, level, upTo, grids, shapes } = settings;
  const range = kind === "book" && upTo ? `${level}..${upTo}` : level;
  return {
    count: settings.count,
    ...LEVELS.includes(level) ? { difficulty: range } : { age: range },
    theme: settings.theme || undefined,
    grid: grids ? listed<GridName>(grids) : undefined,
    shape: shapes ? listed(shapes) : undefined,
    title: settings.title || undefined,
    page: settings.page,
    seed: settings.seed,
  };
}

const planned = remembering(async (input: PrintInput, context: Context): Promise<Plan> => {
  const { settings, picture, font } = input;
  const isSpelled = settings.kind === "worksheets" && settings.spelled;
  const mask = isSpelled ? undefined : await maskOf({ picture, hollow: settings.hollow });
  const inputs: Product[] = [mask, font].filter((file) => file !== undefined);
  const paths = { mask: mask?.name, font: font?.name };
  const files = {
    mask: mask && bytesOf(mask),
    font: font ? bytesOf(font) : context.font,
  };
  const caller = {
    spell: asLabel,
    maskNames: picture && [picture.name],
    onProgress: context.onProgress,
  };

  if (settings.kind === "book") {
    const options = {
      ...sharedOptions(input),
      author: settings.author || undefined,
      copyright: settings.copyright || undefined,
      perPage: Number(settings.perPage),
      keysPerPage: Number(settings.keysPerPage),
      paper: settings.paper,
    };
    const { interior, cover, notes, puzzles } = await planBook({ ...options, ...files }, caller);
    const outputs = { output: "book.pdf", cover: "cover.pdf" };
    return {
      parts: [{ name: outputs.output, printout: interior }, {
        name: outputs.cover,
        printout: cover,
      }],
      summary: `${counted(puzzles.length, "maze")} on ${counted(interior.pages, "page")}`,
      notes,
      commands: { lines: [commandLine("book", "", { ...options, ...paths, ...outputs })], inputs },
    };
  }

  const list = input.names.trim() ? await classListOf(input.names) : undefined;
  const names = list?.names;
  const firstNames = list?.firstNames;
  if (isSpelled && !names) {
    throw new Error("There are no names to make mazes of\nType some, one to a line");
  }
  const options = {
    ...sharedOptions(input),
    ...names && { count: undefined },
    ...isSpelled
      ? { text: "{name}", shape: undefined, difficulty: undefined }
      : { same: settings.same },
  };
  const { sheets, keys, notes } = await planWorksheets(
    { ...options, ...files, names, firstNames },
    caller,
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
});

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

export async function classList(file: Kept): Promise<string[]> {
  const spell = (): string => "pasting the names into the box";
  try {
    const text = textOfList(bytesOf(file), undefined, spell);
    return (await classListOf(text)).names;
  } catch (error) {
    throw new Error(`Cannot read ${file.name}: ${(error as Error).message}`);
  }
}
