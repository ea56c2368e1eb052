/** From what was thrown to what the user reads. @module */
import { printable } from "../core/messages/wording.ts";
import type { Host } from "./host/host.ts";

/** Exit statuses: done, a clean "no", and bad usage, bad input or failed I/O. */
export const DONE = 0;
export const NO = 1;
export const FAILED = 2;

/** Ends a command quietly with a status, as after Ctrl-C. */
export class Interrupted extends Error {
  readonly status: number;

  constructor(status: number) {
    super("Interrupted");
    this.status = status;
  }
}

/** The system's errors in plain words, by the name that Deno gives them. */
const CAUSES: Record<string, string> = {
  NotFound: "there is no such file or folder",
  IsADirectory: "it is a folder, expected a file",
  NotADirectory: "a part of its path is not a folder",
  PermissionDenied: "permission denied",
  FilesystemLoop: "its symbolic links form a loop",
  NotCapable:
    "Deno was not given access to it\nUse `deno run -RW`, or -A for a path in /dev or /proc",
};

/** Those names, by the codes that Node gives. */
const NAMES: Record<string, string> = {
  ENOENT: "NotFound",
  EISDIR: "IsADirectory",
  ENOTDIR: "NotADirectory",
  EACCES: "PermissionDenied",
  ELOOP: "FilesystemLoop",
  EPIPE: "BrokenPipe",
  EAGAIN: "WouldBlock",
};

function nameOf(error: Error & { code?: string }): string {
  return NAMES[error.code ?? ""] ?? error.name;
}

export function isNamed(error: unknown, name: string): boolean {
  return error instanceof Error && nameOf(error) === name;
}

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (/allocation failed/i.test(error.message)) return "there is not enough memory";
  return CAUSES[nameOf(error)] ?? error.message.replace(/ \(os error \d+\).*/s, "");
}

/** An error that already says what was being done. */
class Failure extends Error {}

/** `error`, reworded to begin with what was being done, and to which file. */
export function failure(action: string, file: string, error: unknown): unknown {
  if (error instanceof Interrupted || isNamed(error, "BrokenPipe")) return error;
  if (error instanceof Failure) return error;
  const cause = causeOf(error).replace(/^Cannot \w+( a maze)?: /, "");
  return new Failure(`Cannot ${action} ${printable(file)}: ${cause}`, { cause: error });
}

/** Does `work`, and rewords any error as `failure` does. */
export async function attempt<Result>(
  action: string,
  file: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw failure(action, file, error);
  }
}

/** Prints an error in a line or two, and never its stack. */
export function report(host: Host, error: unknown): void {
  host.stderr.write(`${causeOf(error).split("\n").map(printable).join("\n")}\n`);
}

export function printNotes(host: Host, name: string, notes: readonly string[]): void {
  for (const note of notes) host.stderr.write(`Note: ${printable(`${name}: ${note}`)}\n`);
}
