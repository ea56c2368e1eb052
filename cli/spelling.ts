/** How the command's messages name the library's options: as flags. @module */
import type { OptionName, Spelling } from "../core/messages/spelling.ts";

const FLAGS: Record<OptionName, string> = {
  cellSize: "--cell-size",
  costs: "--costs",
  encoding: "--encoding",
  font: "--font",
  lineWidth: "--line-width",
  markers: "--markers",
  mono: "--mono",
  page: "--page",
  title: "--title",
  format: "--format",
  inputFormat: "--input-format",
  invert: "--invert",
  legend: "--legend",
  scale: "--scale",
  style: "--style",
  visited: "--visited",
};

export const asFlag: Spelling = (option, value = true) =>
  value === true ? FLAGS[option] : `${FLAGS[option]} ${forShell(String(value))}`;

/** A word that a shell passes on as it is. */
function forShell(word: string): string {
  return /^[\w,.-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
