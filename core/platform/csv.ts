/** Splitting CSV. Only a maze's own rows, which may be many millions, are split by other code. @module */
import { load } from "./libraries.ts";

interface Papa {
  parse(text: string, options: object): { data: string[][] };
}

/** A row for each line, blank or not. */
export async function csvRows(text: string, separator: string): Promise<string[][]> {
  // Its main file requires a part of Node. A bundle would then load that at every start.
  const { default: papa } = await load<{ default: Papa }>(
    "npm:papaparse@5.7.2/papaparse.min.js",
    () => import("npm:papaparse@5.7.2/papaparse.min.js" as string),
  );
  return papa.parse(text, { delimiter: separator }).data;
}
