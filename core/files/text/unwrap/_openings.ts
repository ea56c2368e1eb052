/** How formats begin. Such a line may have words in it, and yet is no title. @module */

export const FENCE = /^\s*(```|~~~)/;

/** Only the marks that opened a fence close it. */
export function closesFence(line: string, fence?: string): boolean {
  return fence !== undefined && line.trimStart().startsWith(fence);
}
export const JSON_START = /^\s*(\{\s*("|\}|$)|\[\s*([["\]]|\{\s*("|$)|\d+\s*[,\]]|$))/;
export const MOVINGAI_START = /^\s*(type\s+(oc)?tile\S*|(height|width)\s+\d+)\s*$/i;
export const SCENARIO_START = /^\s*version\s+[\d.]+\s*$/i;
const SCENARIO_ROW = /\S(\s+\d+){4}\s+[\d.]+\s*$/;
export const PYAMAZE_START = /^(?=.*\bcell\b)(?=.*\bE\b)(?=.*\bW\b)(?=.*\bN\b)(?=.*\bS\b).*[,;\t]/i;
export const HEX_ROW = /^\s*([\dA-F]+|[\da-f]+)\s*$/;
export const PACMAN_ROW = /^%%|^%\S.*%$/;

/** All that comes before a literal in code: `maze = `, `int m[2][2] = `, `np.array`, or nothing. */
export const LITERAL_START =
  /^\s*(?:[a-z_$][\w\s.,:*<>[\]$]{0,80}=\s*(?:new\s+\w+(?:\[\w*\])+\s*|r(?=["']))?)?(?:[a-z][\w.]*(?=\(\s*[[("']))?(?=[[{("'`])/i;

export function isScenarioLine(line: string): boolean {
  return SCENARIO_START.test(line) || SCENARIO_ROW.test(line) && /^\s*\d+\s.*[a-z]{2}/i.test(line);
}
