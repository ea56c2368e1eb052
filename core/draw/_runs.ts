/** A line of text in runs, each of one direction and one script, which a font can shape. @module */
import type { Bidi } from "../platform/bidi.ts";

export interface Run {
  /** In the order of reading, with its brackets mirrored where it runs from the right. */
  text: string;
  isRightToLeft: boolean;
}

/** Digits, punctuation and accents take the script of their neighbours. */
const OF_ANY_SCRIPT = /[\p{Script=Common}\p{Script=Inherited}]/u;

/** A font shapes a run by the rules of its first letter's script, so these part from all others. */
const SCRIPTS = [/\p{Script=Latin}/u, /\p{Script=Arabic}/u, /\p{Script=Hebrew}/u];

/** Of the characters that are never seen, only the two joiners change the shapes of letters. */
const UNSEEN = /(?!\p{Join_Control})\p{Default_Ignorable_Code_Point}/u;

/** The runs from the left. Without `bidi`, all of the text runs from left to right. */
export function runsOf(given: string, bidi: Bidi | undefined): Run[] {
  const text = given.normalize();
  const embedding = bidi?.getEmbeddingLevels(text);
  const runs: (Run & { start: number; level: number; script?: number })[] = [];
  for (const { 0: character, index } of text.matchAll(/./gsu)) {
    if (UNSEEN.test(character)) continue;
    const level = embedding?.levels[index] ?? 0;
    const script = scriptOf(character);
    let run = runs.at(-1);
    const isOtherScript = script !== undefined && (run?.script ?? script) !== script;
    if (run?.level !== level || isOtherScript) {
      run = { text: "", isRightToLeft: level % 2 === 1, start: index, level };
      runs.push(run);
    }
    run.script ??= script;
    run.text += run.isRightToLeft ? bidi!.getMirroredCharacter(character) ?? character : character;
  }
  if (!bidi) return runs;
  const order = bidi.getReorderedIndices(text, embedding!);
  return runs.sort((a, b) => order.indexOf(a.start) - order.indexOf(b.start));
}

function scriptOf(character: string): number | undefined {
  if (OF_ANY_SCRIPT.test(character)) return undefined;
  return SCRIPTS.findIndex((script) => script.test(character));
}
