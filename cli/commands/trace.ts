import { basename } from "@std/path";
import { bold } from "@std/fmt/colors";
import { DoubtfulPictureError } from "../../core/formats/faults.ts";
import { type Traced, tracePicture } from "../../core/trace_picture.ts";
import { counted, printable } from "../../core/messages/wording.ts";
import type { EndsBy } from "../../core/vision/ends.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { parsePoint } from "../endpoints.ts";
import { DONE, failure, NO, printNotes } from "../errors.ts";
import type { Host } from "../host/host.ts";
import { inputName, readBytes } from "../reading.ts";
import { withStatus } from "../terminal/status.ts";
import { refuseOnTerminal, saveBytes } from "../writing.ts";

export const command: Command = {
  summary: "draw the way through a picture of any maze",
  operands: ["PICTURE"],
  flags: {
    start: { value: "X,Y", help: "start at this pixel, counted from the top left" },
    goal: { value: "X,Y", help: "end at this pixel" },
    invert: { help: "swap what is taken for walls and for the floor" },
    output: { alias: "o", value: "OUT", help: "the PNG to write (default: NAME.solved.png)" },
    json: { help: "print one JSON object, and write only with -o" },
  },
  examples: [
    ["trace photo.jpg", "solve a photo, into photo.solved.png"],
    ["trace sheet.png --start 40,12 --goal 700,655 -o key.png", "say where the ends are"],
  ],
  run: async (args, host) => {
    checkOutput(args, host);
    return await traceFile(args, host, await readBytes(host, args.operands[0]), !args.has("json"));
  },
};

export function checkOutput(args: Arguments, host: Host): void {
  const output = args.text("output");
  if (output === "-") args.refuse(["json"], "with --output -: both need stdout");
  refuseOnTerminal(host, output, "a PNG");
  if (output && /\.(?!png$)[a-z]\w{1,3}$/i.test(output)) {
    throw new Error(`Cannot write ${printable(output)}: a traced picture is a PNG`);
  }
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
  if (
    given !== undefined && given !== "-" && path !== "-" && await host.files.areSame(path, given)
  ) {
    throw new Error(`Cannot write ${printable(given)}: it is the picture itself`);
  }
  const [start, goal] = ["start", "goal"].map((flag) =>
    args.has(flag) ? parsePoint(`--${flag}`, args.text(flag)!) : undefined
  );
  const save = async (output: string, drawn: () => Promise<Uint8Array>): Promise<void> =>
    await saveBytes(host, output, [await drawn()]);

  const { drawn, ...traced } = await withStatus(host, (status) => {
    if (bytes.length > 1e6) status(() => "Tracing", true);
    return tracePicture(bytes, { start, goal, invert: args.has("invert") });
  }).catch(async (error: unknown) => {
    if (!(error instanceof DoubtfulPictureError)) throw failure("trace", name, error);
    if (given !== undefined) await save(given, error.drawn);
    const shows = given === undefined
      ? "-o FILE.png shows what was seen"
      : `${printable(given)} shows what was seen`;
    const ask = start && goal
      ? "Check the ends, or try --invert"
      : "Give --start X,Y and --goal X,Y, in pixels from the top left, or try --invert";
    throw failure("trace", name, new Error(`${error.message}\n${ask} (${shows})`));
  });

  const output = given ?? (mustWrite && traced.solved ? await freshName(host, path) : undefined);
  if (output !== undefined) await save(output, drawn);
  if (args.has("json")) host.stdout.write(`${JSON.stringify(traced)}\n`);
  else {
    printNotes(host, name, traced.notes);
    (output === "-" ? host.stderr : host.stdout).write(summary(traced, output));
  }
  return traced.solved ? DONE : NO;
}

/** NAME.solved.png in the current folder, with a number where that is taken. */
async function freshName(host: Host, path: string): Promise<string> {
  const stem = path === "-" ? "maze" : basename(path).replace(/\.\w+$/, "");
  for (let copy = 1;; copy++) {
    const name = `${stem}.solved${copy > 1 ? `-${copy}` : ""}.png`;
    if (!await host.files.exists(name)) return name;
  }
}

const ENDS: Record<EndsBy, string> = {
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
