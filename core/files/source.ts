import type { ChosenEndpoints } from "../grid/endpoints.ts";
import { EMPTY } from "../grid/grid.ts";
import { pictureKind, refusePhoneFormats } from "../image/codecs/signatures.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { asCode, type Spelling } from "../messages/spelling.ts";
import { CHUNK_BYTES, startsWith } from "../util/bytes.ts";
import { parseCosts } from "./_costs.ts";
import type { DecodeOptions } from "./decode_options.ts";
import { checkFileSize, notAGrid } from "./faults.ts";
import { bytesOf, fileOf, type StoredFile } from "./input.ts";
import { parseLegend } from "./legend.ts";
import { type Body, findBody } from "./text/unwrap/_body.ts";
import { decodedPieces } from "./text/unwrap/_pieces.ts";

/** Files that people mistake for something that can be read, and what to do about each. */
const FOREIGN: [signature: string, what: string, remedy: string][] = [
  ["<?xml", "an XML document", "Save the maze in it as text or as a picture"],
  ["PK\x03\x04", "a ZIP archive or a spreadsheet", "Unpack it, or save the sheet as CSV"],
  ["\x1f\x8b", "compressed with gzip", "Unpack it first"],
  ["{\\rtf", "rich text (RTF)", "Save it as plain text"],
  ["\xd0\xcf\x11\xe0", "a document of Word or Excel", "Save it as plain text or CSV"],
  ["\xff\xfe\0\0", "UTF-32 text", "Save it as UTF-8"],
];

/** A document is a ZIP archive, whose list of files is not compressed. */
const DOCUMENT_PARTS = /word\/document\.xml|opendocument\.text/;

export type SourceOptions = DecodeOptions & {
  inputFormat?: string;
  ends?: ChosenEndpoints;
  spell?: Spelling;
  readBeside?: (path: string) => Promise<Uint8Array>;
};

/** A file that is being read: its bytes, and what the caller asked for. Nothing writes into it. */
export class Source {
  readonly file: StoredFile;
  /** The first 256 KiB, or the whole of a shorter file. */
  readonly head: Uint8Array;
  readonly options: SourceOptions;
  readonly legend: Map<string, number>;
  /** The price of each symbol that has one. */
  readonly prices: Map<string, number>;
  readonly spell: Spelling;
  #body?: Body;
  #bytes?: Uint8Array;

  constructor(file: StoredFile, options: SourceOptions) {
    this.file = file;
    this.head = bytesOf(file, CHUNK_BYTES);
    if (this.head.length === 0) throw new MazeFormatError("the file is empty");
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
    this.#body ??= findBody(this.#headAsText(), this.legend, this.options.inputFormat !== "plain");
    return this.#body;
  }

  /** All of it as text, unless it is a picture. Throws a `MazeFormatError` if it is neither. */
  text(): string | undefined {
    if (pictureKind(this.head)) return undefined;
    this.#headAsText();
    return [...decodedPieces(this.file, this.options.encoding)].join("");
  }

  /** All of a file that is no text. */
  bytes(): Uint8Array {
    checkFileSize(this.file.size);
    this.#bytes ??= bytesOf(this.file);
    return this.#bytes;
  }

  #headAsText(): string {
    const picture = pictureKind(this.head);
    if (picture) throw notAGrid({ kind: "picture", type: picture });
    refusePhoneFormats(this.head);
    const isArchive = startsWith(this.head, "PK");
    if (isArchive && DOCUMENT_PARTS.test(new TextDecoder().decode(this.head))) {
      throw new MazeFormatError("it is a Word or OpenDocument file\nSave it as plain text");
    }
    for (const [signature, what, remedy] of FOREIGN) {
      if (startsWith(this.head, signature)) throw new MazeFormatError(`it is ${what}\n${remedy}`);
    }
    if (/^P[1-7]\s+(#.*\s+)*\d+\s+\d+\s/.test(String.fromCharCode(...this.head.subarray(0, 200)))) {
      throw new MazeFormatError("it is a PBM, PGM or PPM picture\nSave it as PNG");
    }
    const text = [...decodedPieces(fileOf(this.head), this.options.encoding)].join("");
    if (!text.includes("\0")) return text;
    throw new MazeFormatError(
      "it has zero bytes, so it is no picture that can be read, and no UTF-8 text\n" +
        `If it is UTF-16, say so with ${this.spell("encoding", "utf-16le")} (or utf-16be)`,
    );
  }
}
