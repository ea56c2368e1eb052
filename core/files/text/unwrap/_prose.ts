/** Telling the words round a maze (a title, a comment, a footer) from its rows. @module */
import { HEX_ROW } from "./_openings.ts";

/** The characters that the rows are made of: those that a legend names, and the commonest. */
export function commonSymbols(lines: string[], legend: Map<string, number>): Set<string> {
  const counts = new Map<string, number>();
  const sample = lines.filter((line) => line.trim()).slice(0, 60);
  let total = 0;
  for (const line of sample) {
    for (const character of line.slice(0, 120).replace(/\s/g, "")) {
      counts.set(character, (counts.get(character) ?? 0) + 1);
      total++;
    }
  }
  const common = [...counts].filter(([character, count]) =>
    10 * count >= total &&
    sample.filter((line) => line.includes(character)).length >= Math.max(2, sample.length / 3)
  );
  return new Set([...legend.keys(), ...common.map(([character]) => character)]);
}

/** The share of a line's ink that is `symbols`. */
export function shareOf(line: string, symbols: Set<string>): number {
  const ink = [...line.replace(/\s/g, "")];
  return ink.filter((character) => symbols.has(character)).length / ink.length;
}

/** A line that underlines a title. */
export function isRule(line: string, symbols: Set<string>): boolean {
  return /^(={3,}|-{3,})\s*$/.test(line) && !symbols.has(line[0]);
}

/** Whether `line`, which is above or below the maze, is words. `inner` is the next line inwards. */
export function isProse(line: string, inner: string, symbols: Set<string>): boolean {
  if (/^sep=.$/i.test(line) || line.trimStart().startsWith("//") && !symbols.has("/")) return true;
  if (line.length === inner.length && line.length > LONGEST_COMMENT) return false;
  if (line.length === inner.length && HEX_ROW.test(line) && HEX_ROW.test(inner)) return false;
  const foreign = [...line.replace(/[^a-z\d]|[SGP]/gi, "")].filter((c) => !symbols.has(c));
  if (/^\s*# [^#]*$/.test(line) && foreign.length > 1 && line.length !== inner.length) return true;
  // Outside ASCII, whatever has no other use is taken for a letter: `\p{L}` is slow to compile.
  const words = line.match(/[a-z\xc0-\u1fff\u3040-\ud7ff]{3,}/gi) ?? [];
  if (words.every((word) => isRunOfCells(word, symbols))) return false;
  if (/^[\s,;"]*$/.test(inner)) return true;
  if (line.length === inner.length && shareOf(line, symbols) >= 0.5 || isMatrixRow(line)) {
    return false;
  }

  const strays = [...line].filter((c) => !/[\s#█%*.+XSAGEBFP]/i.test(c) && !symbols.has(c));
  const hasWalls = /[#█%*]|XX|PPP/i.test(line) || shareOf(line, symbols) >= 0.5;
  return strays.length > (hasWalls ? 1 : 0);
}

export const LONGEST_COMMENT = 500;

/** A comment among the rows. A row that begins with a wall would end in a cell too. */
export function isComment(line: string, symbols: Set<string>): boolean {
  return /^\s*(\/\/|[#;%] ?[a-z]{3})/i.test(line) && line.length < LONGEST_COMMENT &&
    !symbols.has(line.trimEnd().at(-1)!) && shareOf(line, symbols) < 0.25 &&
    isProse(line, "", symbols);
}

/** Letters such as `XXX` or `SPPPG` are cells, but `Page` is a word. */
function isRunOfCells(word: string, symbols: Set<string>): boolean {
  const rest = [...word].filter((c) => !symbols.has(c)).join("");
  if (/^[A-Z][a-z]+$/.test(word) && !/[px]{3}/i.test(word) && rest.length > 1) return false;
  return /^[SAEBF]{0,2}$/i.test(rest.replace(/[PXG]/gi, "")) || /^(.)\1+$/.test(word);
}

/** A row of ones and zeros stays one, even where a value has gone wrong, as in `1,NaN,0`. */
function isMatrixRow(line: string): boolean {
  const fields = line.split(/[\s,;"]+/).filter(Boolean);
  const value = /^([01]([.,]0+(e\+?0+)?)?|[SGEF]|nan|inf|null|none|true|false|#?n\/a)$/i;
  const values = fields.filter((field) => value.test(field));
  return !/[:=]/.test(line) && values.length >= 2 && 2 * values.length >= fields.length;
}
