/** Where a name is broken into two lines. @module */
import { lettersIn } from "../draw/graphemes.ts";

/** A word of so many letters is long, and one of so few is never broken. */
const LETTERS = { long: 9, short: 4 };

/** On one line and on two, with the better first. */
export function settingsOf(word: string): string[] {
  const letters = lettersIn(word);
  if (letters.length <= LETTERS.short) return [word];
  const broken = inTwoLines(letters);
  if (!broken) return [word];
  return letters.length >= LETTERS.long || word.includes(" ") ? [broken, word] : [word, broken];
}

const VOWEL = /^[AEIOUYΑΕΗΙΟΥΩАЕИОУЫЭЮЯ]/;

/** Between two words if there are several, and else near the middle, before a syllable. */
function inTwoLines(letters: string[]): string | undefined {
  const isVowel = (at: number): boolean => VOWEL.test(letters[at].normalize("NFD"));
  const places = [...letters.keys()].slice(2, -1);
  const between = places.filter((at) => /[ -]/.test(letters[at - 1]));
  // Arabic letters join, so such a word stays whole.
  if (between.length === 0 && /\p{Script=Arabic}/u.test(letters.join(""))) return undefined;
  const fault = (at: number): number => {
    const beginsSyllable = !isVowel(at) && isVowel(at + 1) &&
      !/^[CPST]H$/.test(letters[at - 1] + letters[at]);
    return Math.abs(at - letters.length / 2) + (beginsSyllable ? 0 : 1.25);
  };
  const [at] = (between.length > 0 ? between : places).sort((a, b) => fault(a) - fault(b));
  return `${letters.slice(0, at).join("").trimEnd()}\n${letters.slice(at).join("")}`;
}
