import { EMPTY } from "../grid/grid.ts";
import type { Cost } from "../grid/prices.ts";
import { CHUNK_BYTES, startsWith } from "../util/bytes.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { asCode, type Spelling } from "../messages/spelling.ts";
import { quoted } from "../messages/wording.ts";
import { parseCosts } from "./costs.ts";
import { PictureFileError } from "./faults.ts";
import type { DecodeOptions, Decoder } from "./format.ts";
import { parseLegend } from "./legend.ts";
import { pictureKind } from "./pictures/signatures.ts";
import { type Body, findBody } from "./text/unwrap/body.ts";
import { decodeText, wholeCharacters } from "./text/utf8.ts";

/** Files that people mistake for something that can be read, and what to do about each. */
const FOREIGN: [signature: string, what: string, remedy: string][] = [
  ["%PDF-", "a PDF document", "Save the maze in it as PNG"],
  ["<svg", "an SVG drawing, which is written but not read", "Save it as PNG"],
  ["<?xml", "an SVG or XML document", "Save it as PNG"],
  ["PK\x03\x04", "a ZIP archive or a spreadsheet", "Unpack it, or save the sheet as CSV"],
  ["\x1f\x8b", "compressed with gzip", "Unpack it first"],
  ["{\\rtf", "rich text", "Save it as plain text"],
  ["\xff\xfe\0\0", "UTF-32 text", "Save it as UTF-8"],
];

export type SourceOptions = DecodeOptions & { inputFormat?: string; spell?: Spelling };

/** A file about to be read: its beginning, what the caller asked for, and what was noticed. */
export class Source {
  /** The first 256 KiB, or the whole of a shorter file. */
  readonly head: Uint8Array;
  /** The length of the whole file, where that is known. */
  readonly size?: number;
  options: SourceOptions;
  readonly legend: Map<string, number>;
  /** The price of each symbol that has one, and once the maze is read, of each cell. */
  readonly prices: Map<string, number>;
  cost?: Cost;
  readonly spell: Spelling;
  /** What the reader guessed or mended. */
  readonly notes: string[] = [];
  /** The words round the maze, which may name its endpoints. */
  readonly asides = new Set<string>();
  /** Why the maze, though it was read, is probably not the one that is meant. */
  doubt?: MazeFormatError;
  #body?: Body;

  constructor(head: Uint8Array, options: SourceOptions, size?: number) {
    if (head.length === 0) throw new MazeFormatError("the file is empty");
    this.head = head;
    this.size = this.isWhole ? head.length : size;
    this.options = options;
    this.spell = options.spell ?? asCode;
    this.legend = parseLegend(options.legend);
    this.prices = parseCosts(options.costs);
    for (const symbol of this.prices.keys()) {
      // A marker keeps its part, and has a price as well.
      if (!this.legend.has(symbol) && !/^[SG]$/.test(symbol)) this.legend.set(symbol, EMPTY);
    }
  }

  /** The beginning as text, past any title. Throws a `MazeFormatError` if it is not text. */
  get body(): Body {
    if (this.#body) return this.#body;
    const kind = pictureKind(this.head);
    if (kind) {
      throw new PictureFileError(
        `it is a ${kind} picture, which can be traced but is not read as a grid`,
      );
    }
    for (const [signature, what, remedy] of FOREIGN) {
      if (startsWith(this.head, signature)) throw new MazeFormatError(`it is ${what}\n${remedy}`);
    }
    const bytes = this.#transcoder()(this.head);
    const whole = this.isWhole ? bytes.length : wholeCharacters(bytes);
    return this.#body = findBody(decodeText(new Uint8Array(bytes.subarray(0, whole))), this.legend);
  }

  /** Whether `head` is all of the file. */
  get isWhole(): boolean {
    return this.head.length < CHUNK_BYTES;
  }

  /** Adds a note, once. */
  note(text: string): void {
    if (!this.notes.includes(text)) this.notes.push(text);
  }

  /** Wraps a decoder of text, so that it gets UTF-8. */
  asText<Result>(decoder: Decoder<Result>): Decoder<Result> {
    const { titles, quoting } = this.body;
    const toUtf8 = this.#transcoder();
    if (titles.length > 0) {
      this.asides.add(titles.join("\n"));
      const more = titles.length > 1 ? " and the text after it" : "";
      this.note(`skipped the title ${quoted(titles[0])}${more}`);
    }
    if (quoting) this.note(`took the ${quoted(quoting)} off each line`);
    return { push: (chunk) => decoder.push(toUtf8(chunk)), end: () => decoder.end() };
  }

  #transcoder(): (chunk: Uint8Array) => Uint8Array {
    const encoding = utf16Encoding(this.head);
    if (!encoding) return (chunk) => chunk;
    const decoder = new TextDecoder(encoding);
    const encoder = new TextEncoder();
    return (chunk) => encoder.encode(decoder.decode(chunk, { stream: true }));
  }
}

/** UTF-16 shows by its byte order mark, or else by the zero half of each ASCII character. */
function utf16Encoding(head: Uint8Array): string | undefined {
  if (startsWith(head, "\xff\xfe") || head[0] && head[1] === 0 && head[2] && head[3] === 0) {
    return "utf-16le";
  }
  if (startsWith(head, "\xfe\xff") || head[0] === 0 && head[1] && head[2] === 0 && head[3]) {
    return "utf-16be";
  }
}
