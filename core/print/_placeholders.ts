/** The words in braces that stand for a sheet's number and for its pupil. @module */
import { nearest } from "../messages/names.ts";
import type { Spelling } from "../messages/spelling.ts";
import { quoted } from "../messages/wording.ts";

/** What `{n}`, `{name}` and `{first}` stand for on one sheet. */
export interface Fillings {
  n: string;
  name: string;
  first: string;
}

const KNOWN = ["name", "first", "n"];
const PLACEHOLDER = /\{( *\p{L}[\p{L}\p{N} _-]*)\}/gu;

export function placeholdersIn(text = ""): string[] {
  return Array.from(text.matchAll(PLACEHOLDER), ([, word]) => word);
}

/** Throws a `RangeError` for an unknown word in braces, and for a pupil's where there are no names. */
export function checkPlaceholders(
  texts: Record<"text" | "title" | "caption", string | undefined>,
  hasNames: boolean,
  spell: Spelling,
): void {
  for (const option of ["text", "title", "caption"] as const) {
    for (const word of placeholdersIn(texts[option])) {
      if (!KNOWN.includes(word)) {
        const guess = nearest(word.trim().toLowerCase(), KNOWN);
        throw new RangeError(
          `${spell(option)} has the unknown ${quoted(`{${word}}`)}${
            guess ? `: did you mean "{${guess}}"?` : ""
          }\nChoose from {name}, {first} and {n}`,
        );
      }
      if (word !== "n" && !hasNames) throw new RangeError(`{${word}} needs ${spell("names")}`);
    }
  }
}

export function filledIn(text: string, fillings: Fillings): string {
  return text.replace(PLACEHOLDER, (_, word: keyof Fillings) => fillings[word]);
}

/** What follows the comma in "Martin King, Jr." is no first name. */
const SUFFIX = /^([JS]n?r\.?|II|III|IV)$/;

/** The first word of a name, or of what follows its comma: both "Ada Lovelace" and "Lovelace, Ada" give "Ada". */
export function firstNameOf(name: string): string {
  const parts = name.split(",").map((part) => part.trim())
    .filter((part) => part !== "" && !SUFFIX.test(part));
  return (parts[1] ?? parts[0] ?? name).split(/\s+/)[0];
}
