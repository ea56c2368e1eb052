/** How hard puzzles are to be: by a level's name, or by a child's age. @module */
import { namesOf, oneOf } from "../messages/names.ts";
import { quoted } from "../messages/wording.ts";

/** How hard a book's puzzles are. */
export type Level = "kids" | "easy" | "medium" | "hard" | "expert";

/** The rooms of a puzzle in the middle of each level. */
const ROOMS: Record<Level, number> = { kids: 60, easy: 170, medium: 400, hard: 850, expert: 1600 };

/** From the easiest on. */
export const LEVELS: readonly string[] = namesOf(ROOMS);

const YOUNGEST = 3;
const OLDEST = 99;

/** From the youngest on. Anyone older gets the last. */
const ROOMS_BY_AGE = [12, 22, 40, 65, 105, 170, 270, 400, 600, 850, 1200, 1600];

/** What suits one point of a book. */
export interface Stage {
  rooms: number;
  /** A puzzle with fewer rooms belongs to an easier level, or to a younger age. */
  fewest: number;
  /** For a message: "the level hard", or "age 6". */
  name: string;
  age?: number;
}

/** The easiest of a scale reaches down to this share of its rooms. */
const BELOW_THE_EASIEST = 0.6;

/** Two neighbours on a scale meet where both are missed by the same factor. */
function fewestRooms(scale: number[], nth: number): number {
  const border = nth === 0 ? BELOW_THE_EASIEST * scale[0] : Math.sqrt(scale[nth - 1] * scale[nth]);
  return Math.ceil(border);
}

function stageOfLevel(level: Level, rooms = ROOMS[level]): Stage {
  const fewest = fewestRooms(Object.values(ROOMS), LEVELS.indexOf(level));
  return { rooms, fewest, name: `the level ${level}` };
}

/** `share` is how much of the year has passed. */
function stageOfAge(age: number, share = 0.5): Stage {
  const nth = Math.min(age - YOUNGEST, ROOMS_BY_AGE.length - 1);
  const rooms = ROOMS_BY_AGE[nth] * (0.9 + 0.2 * share);
  return { rooms, fewest: fewestRooms(ROOMS_BY_AGE, nth), name: `age ${age}`, age };
}

/** The level of a puzzle with so many rooms. */
export function levelOf(rooms: number): Level {
  return namesOf(ROOMS).findLast((level) => rooms >= stageOfLevel(level).fewest) ?? "kids";
}

/** From the easiest puzzle to the hardest. */
export interface Range {
  /** `share` runs from 0 to 1. */
  at(share: number): Stage;
  /** The middle of each of its levels or ages. */
  steps: Stage[];
  /** For a title page: "easy to hard", or "ages 4 to 6". */
  name: string;
  /** Absent where it is by age. */
  levels?: Level[];
}

/** One level, or a range such as `easy..hard`. Throws a `RangeError` for any other text. */
export function rangeOfLevels(text: string): Range {
  const names = namesOf(ROOMS);
  const ends = text.split("..").map((name) => names.indexOf(oneOf("difficulty", name, names)));
  if (ends.length > 2 || ends[0] > ends.at(-1)!) {
    throw new RangeError(
      `The difficulty is ${
        quoted(text)
      }, expected a range from easier to harder, such as easy..hard`,
    );
  }
  const levels = names.slice(ends[0], ends.at(-1)! + 1);
  const first = Math.log(0.8 * ROOMS[levels[0]]);
  const last = Math.log(1.25 * ROOMS[levels.at(-1)!]);
  return {
    levels,
    name: [...new Set([levels[0], levels.at(-1)])].join(" to "),
    steps: levels.map((level) => stageOfLevel(level)),
    at(share): Stage {
      const rooms = Math.exp(first + (last - first) * share);
      return stageOfLevel(levelOf(rooms), rooms);
    },
  };
}

/** One age, or a range such as `4..6`. Throws a `RangeError` for any other. */
export function rangeOfAges(given: number | string): Range {
  const [, from, to = from] = /^(\d+)(?: ?(?:\.\.|-|–|to) ?(\d+))?$/.exec(String(given).trim()) ??
    [];
  const first = Number(from);
  const last = Number(to);
  if (!(first >= YOUNGEST && first <= last && last <= OLDEST)) {
    throw new RangeError(
      `The age is ${
        quoted(String(given))
      }, expected whole years from ${YOUNGEST} to ${OLDEST}, or a range such as 4..6`,
    );
  }
  return {
    name: first === last ? `age ${first}` : `ages ${first} to ${last}`,
    steps: Array.from({ length: last - first + 1 }, (_, nth) => stageOfAge(first + nth)),
    at(share): Stage {
      const years = first + share * (last + 1 - first);
      const age = Math.min(last, Math.floor(years));
      return stageOfAge(age, years - age);
    },
  };
}

/** About how many rooms suit a child. */
export function roomsForAge(age: number): number {
  return Math.round(rangeOfAges(age).at(0.5).rooms);
}
