import { counted, printable } from "../../core/messages/wording.ts";
import { type ClassList, classListOf, textOfList } from "../../core/print/class_list.ts";
import { planWorksheets } from "../../core/print/plan_worksheets.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { attempt, DONE, printNotes } from "../errors.ts";
import type { Host } from "../host/host.ts";
import { callerFor, checkPdfs, PRINT_FLAGS, printOptions, printResult } from "../printing.ts";
import { inputName, loadBytes } from "../reading.ts";
import { asFlag } from "../spelling.ts";
import { withStatus } from "../terminal/status.ts";
import { outputName, saveBytes } from "../writing.ts";

export const command: Command = {
  operands: [],
  flags: {
    "output": { alias: "o", value: "CLASS.pdf", help: "the PDF to write (required)" },
    "keys": { value: "KEYS.pdf", help: "also write the answers" },
    "names": { value: "FILE", help: "a name a line, or a CSV's column of names" },
    "encoding": { value: "NAME", help: "of that file, if not UTF-8" },
    "count": { value: "N", help: "how many sheets, without names (default: 30)" },
    "same": { help: "give all the same maze" },
    "text": { value: "WORD", help: "a word as the maze: '{name}' or '{first}' is the pupil's" },
    "difficulty": { value: "LEVEL", help: "kids, easy (default), medium, hard, expert" },
    ...PRINT_FLAGS,
  },
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  const output = args.text("output");
  const keysPath = args.text("keys");
  if (output === undefined) {
    throw new Error("maze worksheets needs -o CLASS.pdf\nSee maze worksheets --help");
  }
  if (args.has("names")) args.refuse(["count"], "with --names");
  else args.refuse(["encoding"], "without --names");
  await checkPdfs(args, host, "a class's work", output, keysPath);
  const options = {
    ...await printOptions(args, host),
    ...await readNames(args, host),
    same: args.has("same"),
    text: args.text("text")?.replaceAll("\\n", "\n"),
  };
  const { planned, sheets, keys } = await withStatus(host, async (status) => {
    const planned = await planWorksheets(
      options,
      callerFor(args, () => status(() => "Making the sheets")),
    );
    return {
      planned,
      sheets: await planned.sheets.pdf(),
      keys: keysPath && await planned.keys.pdf(),
    };
  });
  await saveBytes(host, output, [sheets]);
  printNotes(host, outputName(output), planned.notes);
  const summary = [`Wrote ${printable(output)}: ${counted(planned.sheets.pages, "sheet")}.`];
  if (keys) {
    await saveBytes(host, keysPath!, [keys]);
    summary.push(
      `Wrote ${printable(keysPath!)}: the answers, on ${counted(planned.keys.pages, "page")}.`,
    );
  }
  printResult(args, host, planned, summary);
  return DONE;
}

async function readNames(
  args: Arguments,
  host: Host,
): Promise<Omit<ClassList, "notes"> | undefined> {
  const path = args.text("names");
  if (path === undefined) return undefined;
  const file = await loadBytes(host, path);
  const { notes, ...list } = await attempt(
    "read",
    inputName(path),
    () => classListOf(textOfList(file, args.text("encoding"), asFlag)),
  );
  printNotes(host, inputName(path), notes);
  return list;
}
