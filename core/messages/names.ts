/** Names that people type: of commands, flags, algorithms and formats. @module */
import { quoted } from "./wording.ts";

/** The name among `names` that `typed` begins or nearly is, if there is one. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const word = typed.toLowerCase().slice(0, 40);
  if (word === "") return undefined;
  const scores = names.map((name) => name.toLowerCase()).map((name) =>
    name.startsWith(word) ? 0 : editDistance(word, name)
  );
  const least = Math.min(...scores);
  return least <= word.length / 3 ? names[scores.indexOf(least)] : undefined;
}

/** The fewest letters to add, drop, change or swap with their neighbour. */
function editDistance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, index) => index)];
  for (let i = 0; i < from.length; i++) {
    const above = rows[i];
    const row = [i + 1];
    rows.push(row);
    for (let j = 0; j < to.length; j++) {
      const swapped = from[i] === to[j - 1] && from[i - 1] === to[j]
        ? rows[i - 1][j - 1]
        : Infinity;
      const replaced = above[j] + (from[i] === to[j] ? 0 : 1);
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, replaced, swapped + 1));
    }
  }
  return rows[from.length][to.length];
}

/** Returns `name` if it is one of `names`, else throws a `RangeError` that lists them. */
export function oneOf<Name extends string>(
  what: string,
  name: string,
  names: readonly Name[],
): Name {
  if (names.includes(name as Name)) return name as Name;
  throw new RangeError(unknownName(what, name, names));
}

/** The message for a name that is not among `names`. */
export function unknownName(
  what: string,
  name: string,
  names: readonly string[],
): string {
  const guess = nearest(name, names);
  const hint = guess ? `: did you mean "${guess}"?` : "";
  const choice = names.length > 0 ? `Choose from ${names.join(", ")}` : "This call takes none";
  return `Unknown ${what} ${quoted(name)}${hint}\n${choice}`;
}

/** The keys of a table, with their type. */
export function namesOf<Name extends string>(table: Record<Name, unknown>): Name[] {
  return Object.keys(table) as Name[];
}
