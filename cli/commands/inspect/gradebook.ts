/** What marking prints: a row for each answer, as words, CSV or JSON. @module */
import { bold } from "@std/fmt/colors";
import type { Mark } from "../../../core/marking/mark.ts";
import { grouped, printable } from "../../../core/messages/wording.ts";
import type { Arguments } from "../../arguments.ts";
import { DONE, FAILED, isNamed, NO, report } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { inputName } from "../../reading.ts";
import { verdict } from "./words.ts";

/** An answer's file, and in a `.jsonl` file its line. */
export interface Place {
  file: string;
  line?: number;
}

export class Gradebook {
  status = DONE;
  readonly #host: Host;
  readonly #form: "csv" | "json" | "words";
  readonly #counts = { true: 0, false: 0, null: 0 };
  #hasLines = false;

  constructor(args: Arguments, host: Host) {
    this.#host = host;
    this.#form = (["csv", "json"] as const).find((flag) => args.has(flag)) ?? "words";
    if (this.#form === "csv") host.stdout.write("file,valid,moves,shortest,reason\n");
  }

  /** Adds the row of an answer. One that cannot be read must not hold up the rest of the class. */
  async add(place: Place, mark: () => Promise<Mark>): Promise<void> {
    try {
      this.#print(place, await mark());
    } catch (error) {
      this.addFailure(place, error);
    }
  }

  addFailure(place: Place, error: unknown): void {
    if (isNamed(error, "BrokenPipe")) throw error;
    report(this.#host, error);
    this.status = FAILED;
    const { message } = error as Error;
    const reason = message.replaceAll("\n", ". ");
    this.#print(place, { marked: { valid: null, moves: 0, reason } }, message);
  }

  #print({ file, line }: Place, { marked, question, original }: Mark, error?: string): void {
    this.#counts[`${marked.valid}`]++;
    this.#hasLines ||= line !== undefined;
    if (!marked.valid) this.status = Math.max(this.status, NO);
    const shortest = question?.inspection.shortest ?? null;
    const { stdout } = this.#host;
    if (this.#form === "json") {
      const fields = { file, line, error, original, ...question?.inspection, marked };
      stdout.write(`${printable(JSON.stringify(fields))}\n`);
    } else if (this.#form === "csv") {
      const name = line === undefined ? file : `${file}:${line}`;
      const moves = marked.valid ? marked.moves : null;
      stdout.write(`${[name, marked.valid, moves, shortest, marked.reason].map(field).join()}\n`);
    } else if (error === undefined) {
      const name = bold(inputName(file)) + (line === undefined ? "" : `, line ${line}`);
      stdout.write(`${name}: ${printable(verdict(marked, shortest))}\n`);
    }
  }

  /** Says how many were right. */
  close(): void {
    const { true: right, false: wrong, null: undecided } = this.#counts;
    const all = right + wrong + undecided;
    const total = `Valid: ${grouped(right)} of ${grouped(all)}`;
    const rest = undecided > 0 ? `, and ${grouped(undecided)} undecided` : "";
    if (this.#hasLines) {
      this.#host.stderr.write(`${total} (${(100 * right / all).toFixed(1)}%)${rest}\n`);
    } else if (all > 1 && this.#form === "words") this.#host.stdout.write(`${total}${rest}\n`);
  }
}

/** A spreadsheet runs a field that begins like a formula, unless an apostrophe comes first. */
function field(value: string | number | boolean | null): string {
  const text = printable(String(value ?? ""))
    .replace(/^\s*[=+\-@]/, "'$&")
    .replace(/;(?=\s*[=+\-@"])/g, ";'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
