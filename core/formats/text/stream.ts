/** Reading a large file as it arrives, where its beginning shows nothing to unwrap or to split. @module */
import { type Grid, WALL } from "../../grid/grid.ts";
import { CHUNK_BYTES, concat, startsWith } from "../../util/bytes.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import type { Decoder } from "../format.ts";
import type { Source } from "../source.ts";
import { separatorOf } from "./split/fields.ts";
import { passageOf, wholeText } from "../whole_file.ts";
import { Census } from "./meanings/census.ts";
import { chooseDialect, type Dialect, usualDialect } from "./meanings/dialect.ts";
import { findHeader, type Header } from "./unwrap/header.ts";
import type { Passage } from "./lines.ts";
import { TextScanner } from "./scanner.ts";
import { splitExactly } from "./split/characters.ts";
import { decodeText, lineEndAt } from "./utf8.ts";

/** A file up to this size is also kept, to be read in three steps if the scanner refuses it. */
const MOST_KEPT_BYTES = 8 * 1024 * 1024;

/** `readWhole` reads any file. With `exact`, every column is a cell and there is no header. */
export function streamOrWhole(
  source: Source,
  exact: boolean,
  readWhole: (passage: Passage) => Grid,
): Decoder<Grid> {
  const header = exact ? undefined : findHeader(source.body);
  const dialect = source.isWhole ? undefined : streamingDialect(source, header, exact);
  if (!dialect) return wholeText(source, readWhole);

  let scanner: TextScanner | undefined;
  let kept: Uint8Array[] | undefined = [];
  let length = 0;
  let fault: unknown;
  const guarded = <Result>(work: () => Result): Result | undefined => {
    try {
      return fault ? undefined : work();
    } catch (error) {
      if (!(error instanceof MazeFormatError)) throw error;
      fault = error;
    }
  };
  return source.asText({
    push(chunk): void {
      if (Math.max(length += chunk.length, source.size ?? 0) > MOST_KEPT_BYTES) kept = undefined;
      kept?.push(new Uint8Array(chunk));
      if (scanner) guarded(() => scanner!.push(chunk));
      else {
        const first = scanner = new TextScanner(source, dialect, header, exact);
        guarded(() =>
          first.push(fromRows(chunk, source.body.firstLine - 1 + (header?.length ?? 0)))
        );
      }
      if (fault && !kept) throw fault;
    },
    end(): Grid {
      const grid = guarded(() => scanner!.end());
      if (!grid && !kept) throw fault;
      return grid ?? readWhole(passageOf(decodeText(concat(kept!)), source));
    },
  });
}

/** The head of a file, without its byte order mark and its first `lines`. */
function fromRows(head: Uint8Array, lines: number): Uint8Array {
  let at = startsWith(head, "\xef\xbb\xbf") ? 3 : 0;
  while (lines > 0 && at < head.length) {
    const end = lineEndAt(head, at);
    at += end || 1;
    if (end > 0) lines--;
  }
  return head.subarray(at);
}

/** The dialect of a file whose characters are its cells, one for one, as far as its beginning shows. */
function streamingDialect(
  source: Source,
  header: Header | undefined,
  exact: boolean,
): Dialect | undefined {
  const { lines, literal, quoting, topLine, firstLine } = source.body;
  const rows = lines.slice(header?.length);
  if (
    literal || quoting || source.prices.size > 0 ||
    header && (header.size.length !== 2 || header.length > 1)
  ) {
    return undefined;
  }
  if (!header && !exact && topLine < firstLine && !/^\S+$/.test(rows[0].slice(0, 9))) {
    return undefined;
  }
  // A file that is not far larger than its header says has no room for separators.
  const isTight = header &&
    (source.size ?? 0) <= (header.size[0] + 2) * header.size[1] + CHUNK_BYTES / 64;
  const spaced = rows.every((row) => !/\S\S/.test(row)) &&
    rows.some((row) => /\S {1,3}\S {1,3}\S/.test(row));
  const indented = rows.length > 0 && rows.every((row) => /^\s/.test(row));
  if ((spaced || indented) && !exact && !isTight) return undefined;
  if (source.legend.size === 0 && rows.every((row) => /^[ #.SGP]*$/.test(row))) {
    // Where there is no "#", a frame of "P" may be the wall. Only the whole frame can tell.
    const text = rows.join("\n");
    return header || !/^(\S)\1{8}/.test(text) || text.includes("#") || !text.includes(" ")
      ? usualDialect()
      : undefined;
  }
  if (
    rows.some((row) => row.includes("\t")) || separatorOf(rows, source.legend)
  ) return undefined;

  const sample = rows.map((text, at) => ({ text, number: firstLine + at, offset: 0, gap: 0 }));
  const census = new Census(splitExactly({ rows: sample, emptyAfter: 0 }, undefined, source));
  const dialect = chooseDialect(census, source);
  const { cells, otherwise, corners } = dialect;
  const known = census.tallies.every(({ symbol }) => cells.has(symbol) || otherwise !== undefined);
  const walled = census.tallies.some(({ symbol }) => cells.get(symbol) === WALL);
  return known && walled && !corners ? dialect : undefined;
}
