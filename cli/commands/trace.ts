import { bold } from "@std/fmt/colors";
import { basename } from "@std/path";
import { counted, printable } from "../../core/messages/wording.ts";
import { DoubtfulPictureError } from "../../core/trace/doubtful_picture_error.ts";
import { type Traced, tracePicture } from "../../core/trace/trace_picture.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { checkPath, refuseOnTerminal, requireEnding } from "../destination.ts";
import { typedEnds } from "../endpoints.ts";
import { DONE, failure, NO, printNotes } from "../errors.ts";
import type { Host } from "../host/host.ts";
import { inputName, loadBytes, withAdvice } from "../reading.ts";
import { withStatus } from "../terminal/status.ts";
import { saveBytes } from "../writing.ts";

export const command: Command = {
  operands: ["PICTURE"],
  flags: {
    start: { value: "X,Y", help: "start at this pixel, counted from the top left" },
    goal: { value: "X,Y", help: "end at this pixel" },
    invert: { help: "swap what is taken for walls and for the floor" },
    "pdf-page": { value: "N", help: "the page of a PDF that has several" },
    output: { alias: "o", value: "OUT", help: "the PNG to write (default: NAME.solved.png)" },
    json: { help: "print one JSON object, and write only with -o" },
  },
  run: async (args, host) => {
    await checkOutput(args, host);
    return await traceFile(args, host, await loadBytes(host, args.operands[0]), !args.has("json"));
  },
};

export async function checkOutput(args: Arguments, host: Host): Promise<void> {
  const output = args.text("output");
  if (output === undefined) return;
  refuseOnTerminal(host, output, "a PNG");
  requireEnding(output, ".png", "a traced picture is a PNG");
  await checkPath(args, host, output, args.operands);
}

/** With `mustWrite`, the picture gets a name of its own unless there is an `--output`. */
export async function traceFile(
  args: Arguments,
  host: Host,
  bytes: Uint8Array,
  mustWrite: boolean,
): Promise<number> {
  const [path] = args.operands;
  const name = inputName(path);
  const given = args.text("output");
  const { start, goal } = typedEnds(args);
  const { drawn, ...traced } = await withStatus(host, (status) => {
    if (bytes.length > 1e6) status(() => "Tracing", true);
    return tracePicture(bytes, {
      start,
      goal,
      invert: args.has("invert"),
      pdfPage: args.number("pdf-page"),
    });
  }).catch(async (error: unknown) => {
    throw failure("trace", name, await explained(args, host, error));
  });

  const output = given ?? (mustWrite && traced.solved ? await freshName(host, path) : undefined);
  if (output !== undefined) await saveBytes(host, output, [await drawn()]);
  if (args.has("json")) host.stdout.write(`${JSON.stringify(traced)}\n`);
  else {
    printNotes(host, name, traced.notes);
    (output === "-" ? host.stderr : host.stdout).write(summary(traced, output));
  }
  return traced.solved ? DONE : NO;
}

/** For a picture in doubt, writes what was seen in it, and adds what to do next. */
async function explained(args: Arguments, host: Host, error: unknown): Promise<unknown> {
  if (!(error instanceof DoubtfulPictureError)) return withAdvice(error);
  const output = args.text("output");
  if (output !== undefined) await saveBytes(host, output, [await error.drawn()]);
  const { candidates } = error;
  if (args.has("json")) host.stdout.write(`${JSON.stringify({ solved: false, candidates })}\n`);
  const lines = [error.message];
  if (candidates.length > 0) lines.push(`The ends could be among ${candidates.join("  ")}`);
  const seen = `${printable(output ?? "-o FILE.png")} shows what was seen`;
  if (args.has("start") && args.has("goal")) {
    lines.push(`Check the ends (${seen}). If walls and floor were swapped there:`, "Try: --invert");
  } else {
    lines.push(
      `Give the ends in pixels from the top left (${seen})`,
      "Try: --start X,Y --goal X,Y",
    );
  }
  return new Error(lines.join("\n"));
}

/** NAME.solved.png in the current folder, with a number where that is taken. */
async function freshName(host: Host, path: string): Promise<string> {
  const stem = path === "-" ? "maze" : basename(path).replace(/\.\w+$/, "");
  for (let copy = 1;; copy++) {
    const name = `${stem}.solved${copy > 1 ? `-${copy}` : ""}.png`;
    if (!await host.files.exists(name)) return name;
  }
}

const ENDS: Record<Traced["endsBy"], string> = {
  given: "as given",
  markers: "by its markers",
  openings: "by its two openings",
  centre: "from its opening to its centre",
};

function summary({ length, start, goal, endsBy }: Omit<Traced, "drawn">, output?: string): string {
  const ends = `from ${start.map(Math.round)} to ${goal.map(Math.round)} (${ENDS[endsBy]})`;
  const verdict = length === null
    ? `${bold("No path")} ${ends}.`
    : `${bold("Solved")} in ${counted(length, "pixel")} ${ends}.`;
  return `${verdict}\n${output && output !== "-" ? `Wrote ${printable(output)}\n` : ""}`;
}
