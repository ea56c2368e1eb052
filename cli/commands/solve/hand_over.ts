/** `maze solve` on a picture that it would otherwise refuse. @module */
import type { Arguments } from "../../arguments.ts";
import { printNotes } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { inputName } from "../../reading.ts";
import { checkOutput, traceFile } from "../trace.ts";

export async function handOver(
  args: Arguments,
  host: Host,
  bytes: Uint8Array,
  why: string,
): Promise<number> {
  const [path] = args.operands;
  const when = `with this picture, which is traced because ${why}`;
  args.refuse(["animate", "nearest", "costs", "legend", "scale", "style", "visited"], when);
  if (args.text("origin") === "bottom-left") args.refuse(["origin"], when);
  if ((args.text("format") ?? "png") !== "png") args.refuse(["format"], when);
  checkOutput(args, host);
  printNotes(host, inputName(path), [
    `${why}, so maze trace takes over: points are pixels from the top left`,
    ...["algorithm", "diagonal"].filter((flag) => args.has(flag)).map((flag) =>
      `--${flag} does not change a traced route`
    ),
  ]);
  return await traceFile(args, host, bytes, false);
}
