/** Finding the mazes in maze-dataset's JSON: one, a list of them, or a whole data set in stacked arrays. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { printable } from "../../messages/wording.ts";
import { type FoundGrid, withNotes } from "../_found.ts";
import { pickLevel } from "../_level_choice.ts";
import type { Source } from "../source.ts";
import { itemsOf, shown } from "./_arrays.ts";
import { isFields } from "./_cells.ts";
import { gridOfConnections, type MazeFields, type Placed } from "./_connections.ts";

/** Only the maze that is picked is looked into. */
interface Level {
  name?: string;
  fields(): MazeFields;
}

/** The maze, if the JSON is of that kind. */
export function readConnectionLists(json: unknown, source: Source): FoundGrid | undefined {
  const levels = [...levelsIn(json, "")];
  if (levels.length === 0) return undefined;
  const { options, spell } = source;
  const ignored = (["legend", "costs", "invert"] as const).filter((name) => options[name]);
  return withNotes(
    ignored.map((name) => `ignored ${spell(name)}, since a connection list has no symbols`),
    gridOfConnections(pickLevel(levels, options.level).fields()),
  );
}

/** `place` is the way to `value` from the top, as in `mazes[3]`. */
function* levelsIn(value: unknown, place: string, name?: string): Generator<Level> {
  if (Array.isArray(value)) {
    for (const [nth, item] of value.entries()) {
      if (isFields(item)) yield* levelsIn(item, `${place}[${nth}]`);
    }
  }
  if (!isFields(value)) return;
  const fieldOf = (key: string): Placed => ({
    value: value[key],
    place: place ? `${place}.${printable(key)}` : printable(key),
  });
  if ("connection_list" in value) {
    const fields = (): MazeFields => ({
      connections: fieldOf("connection_list"),
      start: fieldOf("start_pos"),
      goal: fieldOf("end_pos"),
      solution: fieldOf("solution"),
    });
    yield { name, fields };
  } else if ("maze_connection_lists" in value) yield* stackedLevels(fieldOf);
  else for (const key in value) yield* levelsIn(value[key], fieldOf(key).place, key);
}

/** A large data set has one array for each field of all its mazes. */
function stackedLevels(fieldOf: (key: string) => Placed): Level[] {
  const { value, place } = fieldOf("maze_connection_lists");
  const mazes = itemsOf(value, place);
  if (mazes.length === 0) throw new MazeFormatError(`${place} holds no maze`);
  return mazes.map((connections, nth) => ({
    fields: () => ({
      connections: { value: connections, place: `${place}[${nth}]` },
      solution: stackedSolution(fieldOf, nth),
    }),
  }));
}

/** The solutions are padded to one length, or lie end to end. Their own lengths are listed apart. */
function stackedSolution(fieldOf: (key: string) => Placed, nth: number): Placed | undefined {
  const padded = fieldOf("maze_solutions");
  const { value, place } = padded.value === undefined ? fieldOf("maze_solutions_concat") : padded;
  if (value === undefined) return undefined;
  const listed = fieldOf("maze_solution_lengths");
  const lengths = itemsOf(listed.value, listed.place);
  const lengthOf = (maze: number): number => {
    const length = lengths[maze];
    if (typeof length === "number" && Number.isInteger(length) && length >= 0) return length;
    throw new MazeFormatError(`${listed.place}[${maze}] is ${shown(length)}, expected a count`);
  };
  const all = itemsOf(value, place);
  const isPadded = padded.value !== undefined;
  const own = isPadded ? `${place}[${nth}]` : place;
  let first = 0;
  for (let maze = 0; maze < (isPadded ? 0 : nth); maze++) first += lengthOf(maze);
  const points = (isPadded ? itemsOf(all[nth], own) : all).slice(first, first + lengthOf(nth));
  if (points.length === lengthOf(nth)) return { value: points, place: own, first };
  throw new MazeFormatError(`${own} has fewer points than ${listed.place}[${nth}] says`);
}
