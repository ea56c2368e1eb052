/** What the library says of puzzles, books and sheets, in the words of the page's controls. @module */
import type { GeneratorName, GridName } from "../../mod.ts";
import { GENERATOR_WORDS, GRID_WORDS, LABELS } from "../words.ts";

type Rewording = [RegExp, (...found: string[]) => string];

const pattern = (grid: string): string => `the pattern “${GRID_WORDS[grid as GridName]}”`;

/** Each is applied in turn. `pictures` are the names of the masks. */
const rewordings = (pictures: string[]): Rewording[] => [
  [/^Cannot make a puzzle: /, () => ""],
  [/^its start and its goal fall/, () => "The start and the finish fall"],
  [
    /^([\w-]+) needs whole rows.*/s,
    (name) =>
      `“${GENERATOR_WORDS[name as GeneratorName]}” needs the shape “Plain” and ` +
      `${pattern("square")}\nChoose those, or other corridors`,
  ],
  [
    /^Cannot make a puzzle of about .* the limit for the grid (\w+) is (.*)/,
    (grid, most) => `That is too large for ${pattern(grid)}, which holds ${most} rooms`,
  ],
  [
    /^A weave is for ages from (\d+).*/,
    (age) => `Bridges are for ages from ${age}\nChoose another pattern, or another level`,
  ],
  [/^Cannot fit a (\w+) maze/, (grid) => `Cannot fit ${pattern(grid)}`],
  [/^Cannot fit the shape mask (\d+)/, (nth) => `Cannot fit ${pictures[Number(nth) - 1]}`],
  // The library may advise paper and lines that the page does not have.
  [
    /(?<=^Cannot fit .*\n).*/,
    () => "Choose an easier level, a plainer shape, or more room on the paper",
  ],
  [/^Cannot use the mask /, () => "Cannot use "],
  [/The mask is empty: .*/, () => "The picture shows no shape\nChoose one with a clear outline"],
  [
    /^The text is .*, expected a word of 1 to (\d+) letters/s,
    (most) => `The word is too long\nType up to ${most} letters`,
  ],
  [
    /^The text is .*, expected a letter on each line/s,
    () => "Each line of the word needs a letter",
  ],
  [/^A book of (\S+) puzzles/, (count) => `A book of ${count} mazes`],
  [/^The blurb /, () => "The back cover's text "],
  [/^Cannot use the file of /, () => "Cannot use "],
  [
    /line (\d+) is not [\w-]+\nSave it as UTF-8.*/,
    (line) => `line ${line} has a letter that is unclear\nChoose the list's “${LABELS.encoding}”`,
  ],
];

/** What `work` gives, or its refusal in the page's words. */
export async function plainly<Result>(
  work: Promise<Result>,
  pictures: string[] = [],
): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    let { message } = error as Error;
    for (const [words, reworded] of rewordings(pictures)) {
      message = message.replace(words, (_, ...found) => reworded(...found));
    }
    throw new Error(message, { cause: error });
  }
}
