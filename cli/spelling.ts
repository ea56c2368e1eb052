/** How the command's messages name the library's options: as flags. @module */
import type { Spelling } from "../core/messages/spelling.ts";

export const asFlag: Spelling = spelled;

/** Options as they would be typed. */
export function asFlags(options: object): string {
  return Object.entries(options).map(([option, value]) => spelled(option, value)).join(" ");
}

function spelled(option: string, value: unknown = true): string {
  const flag = `--${option.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
  if (value === true) return flag;
  const word = typeof value === "object" ? Object.values(value!).join() : String(value);
  return `${flag}${word.startsWith("-") ? "=" : " "}${forShell(word)}`;
}

/** A word that a shell passes on as it is. */
export function forShell(word: string): string {
  return /^[\w,.-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
