/** Help texts, derived from the tables of commands, solvers, generators and formats. @module */
import { bold } from "@std/fmt/colors";
import { HELP_FLAG } from "./arguments.ts";
import type { Command } from "./command.ts";
import { type CommandName, PURPOSES } from "./purposes.ts";

type Row = [string, string];

export function mainHelp(): string {
  return page([
    "maze: solve, trace, generate, print, replay and play mazes",
    `${bold("Usage:")} maze COMMAND [OPTIONS]`,
    section("Commands", summaries(PURPOSES)),
    section("Examples", Object.values(PURPOSES).map(({ examples }) => example(examples[0]))),
    "maze COMMAND --help lists a command's options. maze --version gives the version.\n" +
    "In a clone of the project, type `deno task` in place of `maze`.",
  ]);
}

export async function commandHelp(name: CommandName, command: Command): Promise<string> {
  const { summary, examples } = PURPOSES[name];
  const flags = Object.entries({ ...command.flags, ...HELP_FLAG }).map(
    ([flag, { alias, value, help }]): Row => [
      `${alias ? `-${alias}, ` : ""}--${flag}${value ? ` ${value}` : ""}`,
      help,
    ],
  );
  return page([
    `maze ${name}: ${summary}`,
    `${bold("Usage:")} maze ${[name, ...command.operands].join(" ")} [OPTIONS]`,
    section("Options", flags),
    ...Object.entries(command.lists ?? {}).map(([title, list]) => section(title, summaries(list))),
    ...command.flags.format ? [section("Formats", await formatRows(command))] : [],
    section("Examples", examples.map(example)),
  ]);
}

function page(paragraphs: string[]): string {
  return `${paragraphs.join("\n\n")}\n`;
}

function summaries(table: Record<string, { summary: string }>): Row[] {
  return Object.entries(table).map(([name, { summary }]) => [name, summary]);
}

/** The formats that a command can write, and those that it can only read if it reads any. */
async function formatRows({ flags }: Command): Promise<Row[]> {
  const { FORMATS } = await import("../core/files/table.ts");
  const usable = Object.entries(FORMATS).filter(([, { write }]) => flags["input-format"] || write);
  return usable.map(([name, { summary, extensions, read, write }]) => {
    const remarks = [...extensions, ...read ? [] : ["write only"], ...write ? [] : ["read only"]];
    return [name, summary + (remarks.length ? ` (${remarks.join(", ")})` : "")];
  });
}

function example([words, meaning]: Row): Row {
  return [`maze ${words}`, meaning];
}

const LINE = 80;
const WIDEST_LEFT = 28;

/** Two columns, or two lines an entry where the left one would leave the right too little. */
function section(title: string, rows: Row[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  const hasColumns = width <= WIDEST_LEFT ||
    rows.every(([, right]) => width + right.length + 4 <= LINE);
  const lines = rows.map(([left, right]) =>
    hasColumns
      ? `  ${left.padEnd(width)}  ${folded(right, width + 4)}`
      : `  ${left}\n      ${folded(right, 6)}`
  );
  return [bold(`${title}:`), ...lines].join("\n");
}

function folded(text: string, indent: number): string {
  const line = new RegExp(`\\S.{0,${LINE - indent - 1}}(?= |$)`, "g");
  return text.match(line)!.join(`\n${" ".repeat(indent)}`);
}
