import { areWallOrEmpty, EDGE, EMPTY, type Grid, gridBytes, START, WALL } from "../../grid/grid.ts";
import { concat, viewOf } from "../../util/bytes.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted, quoted } from "../../messages/wording.ts";
import { AFTER_FENCE, checkPadding, secondStart } from "../faults.ts";
import type { Decoder } from "../format.ts";
import type { Source } from "../source.ts";
import { remedy } from "./meanings/advice.ts";
import type { Dialect } from "./meanings/dialect.ts";
import { openEdges, padded } from "./meanings/edges.ts";
import type { Header } from "./unwrap/header.ts";
import { dropLoneDots, paddingNote } from "./meanings/meanings.ts";
import { RowStore } from "./row_store.ts";
import { Shape } from "./split/shape.ts";
import { characterAt, lineEndAt, wholeCharacters } from "./utf8.ts";

/** Turns rows of text into a grid as the bytes arrive, without ever holding a line as a string. */
export class TextScanner implements Decoder<Grid> {
  readonly #source: Source;
  readonly #hasHeader: boolean;
  readonly #exact: boolean;
  readonly #dialect: Dialect;
  readonly #shape: Shape;
  readonly #store: RowStore;
  /** The cell for each byte that needs no more thought than a look-up, else 0. */
  readonly #simple = new Uint8Array(256);

  #line: number;
  /** Where the current row begins in the store, and the column of its first tab. */
  #rowStart = 0;
  #tabColumn = 0;
  /** The end of the last chunk, where that was not a whole character. */
  #carried: Uint8Array = new Uint8Array(0);
  #startLine = 0;
  #state: "rows" | "closing fence" | "after fence" | "ignoring" = "rows";
  /** The lengths of the stored rows: for each length, the first row that has it. */
  readonly #firstRowOfLength = new Map<number, number>();
  #rows = 0;
  /** The part of the current row that is known to end in a cell, and how far it has been looked at. */
  #used = 0;
  #lookedAt = 0;
  /** The length of the shortest row with its trailing blanks, and the full rows of blanks at the end. */
  #spelled = Infinity;
  #blankRows = 0;

  /** The first byte pushed is that of the first row. With `exact`, no trailing blank is a cell. */
  constructor(source: Source, dialect: Dialect, header: Header | undefined, exact: boolean) {
    this.#source = source;
    this.#hasHeader = header !== undefined;
    this.#exact = exact;
    this.#line = source.body.firstLine + (header?.length ?? 0);
    this.#dialect = dialect;
    this.#shape = new Shape(header);
    this.#store = new RowStore(expectedBytes(source, header));
    for (const [character, cell] of this.#dialect.cells) {
      const isAscii = character.length === 1 && character < "\x80";
      if (isAscii && cell !== START) this.#simple[character.charCodeAt(0)] = cell;
    }
  }

  push(chunk: Uint8Array): void {
    const bytes = this.#carried.length > 0 ? concat([this.#carried, chunk]) : chunk;
    const whole = wholeCharacters(bytes);
    this.#carried = new Uint8Array(bytes.subarray(whole));
    this.#scan(bytes.subarray(0, whole));
    // A row that never ends must not fill the memory.
    this.#shape.check(this.#usedWidth(), this.#line);
  }

  end(): Grid {
    const { notes } = this.#source;
    this.#scan(this.#carried);
    if (this.#store.length > this.#rowStart) this.#endRow();
    const { width, height, skip } = this.#shape.finish(notes);
    const lengths = [...this.#firstRowOfLength].filter(([, row]) => row < skip + height);
    const shortest = lengths.reduce((least, [length]) => Math.min(least, length), Infinity);
    const longest = lengths.reduce((most, [length]) => Math.max(most, length), 0);
    if (skip > 0) notes.push(`skipped ${counted(skip, "blank line")} above the first row`);
    const short = lengths.find(([length, row]) => length < width && row >= skip);
    if (short) notes.push(paddingNote(width, short[1] - skip));
    if (this.#dialect.note) notes.push(this.#dialect.note);
    checkPadding(width, height, this.#store.length);
    const grid = this.#store.toGrid({ width, height }, { skip, shortest, longest });
    if (this.#hasHeader) return grid;
    dropLoneDots(grid, this.#source);
    if (this.#exact) return grid;
    const right = Math.max(0, this.#spelled - width);
    return padded(
      grid,
      openEdges(grid, { left: 0, top: 0, right, bottom: this.#blankRows }, this.#source),
    );
  }

  #scan(bytes: Uint8Array): void {
    const words = viewOf(bytes);
    this.#store.reserve(bytes.length + 1);
    let at = 0;
    while (this.#state === "rows" && (at = this.#copySimple(bytes, words, at)) < bytes.length) {
      const lineEnd = lineEndAt(bytes, at);
      if (lineEnd > 0) {
        this.#endRow();
        at += lineEnd;
      } else {
        const [character, length] = characterAt(bytes, at);
        this.#addCharacter(character);
        at += length;
      }
    }
    if (this.#state !== "rows") this.#skipAfterFence(bytes.subarray(at));
  }

  /** The hot loop: copies cells until a byte needs more thought, and returns that byte's place. */
  #copySimple(bytes: Uint8Array, words: DataView, from: number): number {
    const store = this.#store;
    const simple = this.#simple;
    const { bytes: cells, words: cellWords } = store;
    const shift = store.length - from;
    const lastWord = simple[WALL] === WALL && simple[EMPTY] === EMPTY ? bytes.length - 8 : -1;
    let at = from;
    scan: while (at < bytes.length) {
      for (; at <= lastWord; at += 8) {
        const first = words.getInt32(at, true);
        const second = words.getInt32(at + 4, true);
        if (!areWallOrEmpty(first, second)) break;
        cellWords.setInt32(at + shift, first, true);
        cellWords.setInt32(at + shift + 4, second, true);
      }
      for (const stop = Math.min(at + 16, bytes.length); at < stop; at++) {
        const cell = simple[bytes[at]];
        if (cell === 0) break scan;
        cells[at + shift] = cell;
      }
    }
    store.length = at + shift;
    return at;
  }

  #addCharacter(character: string): void {
    const { cells, otherwise } = this.#dialect;
    const store = this.#store;
    const column = store.length - this.#rowStart + 1;
    let cell = cells.get(character);
    if (cell === undefined) {
      if (character === "\ufe0f") return;
      if (this.#source.body.fenced && "`~".includes(character) && this.#usedWidth() === 0) {
        store.length = this.#rowStart;
        this.#state = "closing fence";
        return;
      }
      if (character === "\t") this.#tabColumn ||= column;
      cell = character === "\t" ? EMPTY : character < " " ? undefined : otherwise;
    }
    if (cell === undefined || cell === START && this.#startLine > 0) {
      this.#checkRow(this.#usedWidth() || 1, column); // An earlier fault comes first.
      if (this.#shape.suspect) throw this.#shape.suspect;
      throw cell === START
        ? secondStart(this.#startLine, this.#line, column)
        : this.#unknown(character, column);
    }
    if (cell === START) this.#startLine = this.#line;
    store.bytes[store.length++] = cell;
  }

  #endRow(): void {
    const store = this.#store;
    const used = this.#usedWidth();
    const spelled = store.length - this.#rowStart;
    this.#checkRow(used, used);
    this.#shape.add(used, this.#line);
    if (used > 0) [this.#spelled, this.#blankRows] = [Math.min(this.#spelled, spelled), 0];
    else if (spelled >= this.#shape.width) this.#blankRows++;
    const length = Math.max(used, Math.min(spelled, this.#shape.width));
    if (!this.#firstRowOfLength.has(length)) this.#firstRowOfLength.set(length, this.#rows);
    store.bytes[this.#rowStart + length] = EDGE;
    this.#rowStart = store.length = this.#rowStart + length + 1;
    this.#rows++;
    this.#line++;
    this.#tabColumn = this.#used = this.#lookedAt = 0;
  }

  /** Tabs pass as trailing space, but before `column` their width would be a guess. */
  #checkRow(width: number, column: number): void {
    const tab = this.#tabColumn > 0 && this.#tabColumn < column ? this.#tabColumn : 0;
    this.#shape.check(tab || width, this.#line);
    if (tab) {
      throw new MazeFormatError("has a tab\nPut a space for each open cell", this.#line, tab);
    }
  }

  /** The length of the current row without its trailing spaces. */
  #usedWidth(): number {
    const { bytes, length } = this.#store;
    const start = this.#rowStart;
    let end = length - start;
    while (end > this.#lookedAt && bytes[start + end - 1] === EMPTY) end--;
    if (end > this.#lookedAt) this.#used = end;
    this.#lookedAt = length - start;
    return this.#used;
  }

  #skipAfterFence(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length && this.#state !== "ignoring"; at++) {
      if (lineEndAt(bytes, at) > 0) this.#state = "after fence";
      else if (bytes[at] > EMPTY && this.#state === "after fence") {
        this.#source.note(`ignored ${AFTER_FENCE}`);
        this.#state = "ignoring";
      }
    }
  }

  #unknown(character: string, column: number): MazeFormatError {
    const message = `has ${quoted(character)}, whose meaning is not known\n${
      remedy(character, this.#source.spell)
    }`;
    return new MazeFormatError(message, this.#line, column);
  }
}

/** Room for the grid that is likely to come, and for a chunk more. */
function expectedBytes({ size, head }: Source, header?: Header): number {
  const promised = header && gridBytes(header.size[0], header.size[1]);
  const believable = promised !== undefined && promised <= 4 * (size ?? Infinity);
  if (believable) return promised + 2 * head.length;
  // Allow for short rows, and for the frame: round a single row, that is two rows more.
  return head.includes(EDGE) ? 2 * (size ?? 0) : 3 * (size ?? 0) + head.length;
}
