import { requireDestination, requireKind, requireOptions } from "../messages/kinds.ts";
import { asCode } from "../messages/spelling.ts";
import { writeInto } from "../platform/streams.ts";
import { inChunks } from "../util/bytes.ts";
import { PRINT_OPTIONS, type Worksheet, type WorksheetOptions } from "./options.ts";

/** Writes a PDF with a page for each pupil, and closes `destination`. Rejects with a `RangeError` for a wrong option. */
export async function writeWorksheets(
  destination: WritableStream<Uint8Array>,
  options: WorksheetOptions = {},
): Promise<{ seed: number; puzzles: Worksheet[]; notes: string[] }> {
  requireDestination(destination);
  try {
    return await writeInto(destination, async () => {
      requireOptions(options, {
        ...PRINT_OPTIONS,
        names: "list",
        firstNames: "list",
        keys: "object",
        same: "boolean",
        text: "string",
      });
      const names = [...options.names ?? [], ...options.firstNames ?? []];
      for (const name of names) requireKind("a name", name, "string");
      if (options.keys) requireDestination(options.keys);
      const { planWorksheets } = await import("./plan_worksheets.ts");
      const { sheets, keys, seed, puzzles, notes } = await planWorksheets(options, {
        spell: asCode,
      });
      const chunks = inChunks(await sheets.pdf());
      if (options.keys) {
        await writeInto(options.keys, async () => ({ chunks: inChunks(await keys.pdf()) }));
      }
      return { chunks, seed, puzzles, notes };
    });
  } catch (error) {
    await options?.keys?.abort?.(error).catch(() => {});
    throw error;
  }
}
