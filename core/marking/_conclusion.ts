/** What a reply comes to in the end, after whatever it tried on the way. @module */

const ANSWER_BEGINS = /<answer>|<\/think>|\banswer(?: is)?[*"' ]*[:=]/gi;

/** What follows the last "Answer:" of a text, or else all of it. */
export function conclusionOf(text: string): string {
  const last = [...text.matchAll(ANSWER_BEGINS)].at(-1);
  const rest = last ? text.slice(last.index + last[0].length) : "";
  return /[\p{L}\d]/u.test(rest) ? `Answer: ${rest}` : text;
}

const WAY = "(?:valid |possible )?(?:path|route|solution|way)";
const MAZE = "(?:(?:the|this) (?:maze|goal|exit)|it|maze|goal)";
const NOT = "(?:cannot|can't|can not|could not|couldn't)";

/** Each is a whole sentence, so that "it is not unsolvable" and a program's source do not count. */
const NO_WAY = new RegExp(
  `^(?:answer |sorry |so |therefore )*(?:${
    [
      `(?:there is |there's |${MAZE} has )?no ${WAY}(?: exists| (?:was |could be )?found| through| out)?`,
      `(?:a |the )?${WAY} (?:(?:was )?not found|does not exist|doesn't exist)`,
      `(?:${MAZE} )?(?:is )?(?:unsolvable|not solvable|unreachable|not reachable|impossible)`,
      `(?:${MAZE} )?${NOT} be (?:solved|reached)`,
    ].join("|")
  })(?: (?:from|between) .{1,40}| (?:to|through|in) (?:${MAZE}|g))?$`,
);

/** No sentence that says so is longer. */
const LONGEST_CLAIM = 200;

/** Whether the last sentence of a text says that the maze has no way through. */
export function claimsNoWay(text: string): boolean {
  const end = text.trimEnd().slice(-LONGEST_CLAIM).replace(/<\/?\w+>/g, "");
  const last = end.split(/[.!\n]/).findLast((sentence) => /\w/.test(sentence)) ?? "";
  return NO_WAY.test(last.toLowerCase().replaceAll("’", "'").replace(/[\s*,:`]+/g, " ").trim());
}
