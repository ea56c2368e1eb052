/** `maze solve` on a picture that it would otherwise refuse. @module */
import type { Contents, PictureContents } from "../../../core/files/contents.ts";
import type { Arguments } from "../../arguments.ts";
import { printNotes } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { inputName } from "../../reading.ts";
import { checkOutput, traceFile } from "../trace.ts";

export async function handOver(args: Arguments, host: Host, contents: Contents): Promise<number> {
  const [path] = args.operands;
  const isGrid = contents.kind === "grid";
  const { bytes } = isGrid ? contents.picture! : contents as PictureContents;
  const why = isGrid ? "as a grid it has no start and goal" : "it is not read as a grid";
  const when = `with this picture, which is traced because ${why}`;
  args.refuse(
    ["animate", "nearest", "costs", "legend", "scale", "style", "visited", "fit", "crop"],
    when,
  );
  if (args.text("origin") === "bottom-left") args.refuse(["origin"], when);
  if ((args.text("format") ?? "png") !== "png") args.refuse(["format"], when);
  await checkOutput(args, host);
  printNotes(host, inputName(path), [
    `${why}, so maze trace takes over: points are pixels from the top left`,
    ...["algorithm", "diagonal"].filter((flag) => args.has(flag)).map((flag) =>
      `--${flag} does not change a traced route`
    ),
  ]);
  return await traceFile(args, host, bytes, false);
}
