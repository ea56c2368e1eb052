/** From the settings of the view Print to the library's options. @module */
import type { Caller } from "../../core/print/brief.ts";
import { LEVELS } from "../../core/print/levels.ts";
import type { BookOptions, GridName, PrintOptions } from "../../mod.ts";
import { listed } from "../state/fields.ts";
import type { Kept } from "../state/kept.ts";
import type { Settings } from "../state/settings.ts";
import { asLabel } from "../words.ts";
import type { Context } from "./context.ts";
import { bytesOf, type Product } from "./products.ts";
import { masksOf } from "./shapes.ts";

export interface PrintInput {
  settings: Settings["print"];
  /** As typed, or empty where the sheets are counted. */
  names: string;
  pictures?: Kept[];
  font?: Kept;
  /** Only a book has these three. */
  coverPicture?: Kept;
  front?: Kept;
  back?: Kept;
}

export function sharedOptions({ settings }: PrintInput): PrintOptions {
  const { kind, level, upTo, grids, shapes } = settings;
  const range = kind === "book" && upTo ? `${level}..${upTo}` : level;
  return {
    count: settings.count,
    ...LEVELS.includes(level) ? { difficulty: range } : { age: range },
    theme: settings.theme || undefined,
    color: settings.color,
    grid: grids ? listed<GridName>(grids) : undefined,
    shape: shapes ? listed(shapes) : undefined,
    title: settings.title || undefined,
    page: settings.page,
    seed: settings.seed,
  };
}

export function bookOptions(input: PrintInput): BookOptions {
  const { settings } = input;
  // The command takes `\n` for a line break, so the page must too.
  const lines = (text: string): string | undefined => text.replaceAll("\\n", "\n") || undefined;
  return {
    ...sharedOptions(input),
    subtitle: settings.subtitle || undefined,
    author: settings.author || undefined,
    copyright: lines(settings.copyright),
    blurb: lines(settings.blurb),
    coverColor: settings.coverColor || undefined,
    perPage: Number(settings.perPage),
    keysPerPage: Number(settings.keysPerPage),
    blankBacks: settings.blankBacks,
    paper: settings.paper,
  };
}

interface Files {
  /** The options that are files, as the library takes them and as the command does. */
  bytes: Pick<BookOptions, "mask" | "font" | "coverPicture" | "front" | "back">;
  paths: Record<string, string | undefined>;
  inputs: Product[];
}

export async function filesOf(input: PrintInput, context: Context): Promise<Files> {
  const { settings: { kind, spelled, hollow, inverted }, font } = input;
  const pictures = kind === "worksheets" && spelled ? [] : input.pictures ?? [];
  const masks = await masksOf(
    pictures.map((picture) => ({
      picture,
      hollow,
      inverted: listed(inverted).includes(picture.id),
    })),
  );
  // Under its own name, a file could be taken for another, or be written over.
  const own = {
    coverPicture: input.coverPicture && { ...input.coverPicture, name: "cover-picture.png" },
    front: input.front && { ...input.front, name: "front.pdf" },
    back: input.back && { ...input.back, name: "back.pdf" },
  };
  const each = <Value>(valueOf: (file: Product) => Value): Record<string, Value | undefined> =>
    Object.fromEntries(Object.entries(own).map(([key, file]) => [key, file && valueOf(file)]));
  return {
    bytes: {
      mask: masks.length > 0 ? masks.map(bytesOf) : undefined,
      font: font ? bytesOf(font) : context.font,
      ...each(bytesOf),
    },
    paths: {
      mask: masks.map(({ name }) => name).join() || undefined,
      font: font?.name,
      ...each(({ name }) => name),
    },
    inputs: [...masks, font, ...Object.values(own)].filter((file) => file !== undefined),
  };
}

export function callerOf({ pictures = [] }: PrintInput, { onProgress }: Context): Caller {
  return { spell: asLabel, maskNames: pictures.map(({ name }) => name), onProgress };
}
