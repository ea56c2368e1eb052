/** A table that has a line for each room. @module */
import { csvRows } from "../../platform/csv.ts";
import type { Passage } from "../text/_lines.ts";

export interface TableRecord {
  fields: string[];
  line: number;
}

/** The lines that have any value. Blanks separate the values where nothing else does. */
export async function recordsIn({ text, number }: Passage): Promise<TableRecord[]> {
  const [heading] = text.trimStart().split("\n", 1);
  const separator = ["\t", ";", ","].find((mark) => heading.includes(mark));
  const rows = await csvRows(
    separator ? text : text.replace(/(?<=\S) +(?=\S)/g, ","),
    separator ?? ",",
  );
  const records = rows.map((row, at) => ({
    fields: row.map((field) => field.trim()),
    line: number + at,
  }));
  return records.filter(({ fields }) => fields.some(Boolean));
}
