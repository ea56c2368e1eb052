/** All that each view can be set to. An empty text or a 0 leaves the choice to the library. @module */
import { ICON_NAMES, THEMES } from "../../core/draw/themes.ts";
import { GENERATORS } from "../../core/generate/table.ts";
import { namesOf } from "../../core/messages/names.ts";
import { LEVELS } from "../../core/print/levels.ts";
import { PLACE_NAMES } from "../../core/rooms/places.ts";
import { SHAPES } from "../../core/rooms/shapes.ts";
import { GRID_NAMES } from "../../core/rooms/tiling.ts";
import { SOLVERS } from "../../core/solve/table.ts";
import { drawSeed } from "../../core/util/random.ts";
import { checked, choice, choices, flag, type Values, whole, words } from "./fields.ts";
import { LONGEST_SIDE, unpacked } from "./rows.ts";

export const SHAPE_NAMES = [...new Set([...Object.keys(SHAPES), ...ICON_NAMES])];
export const PAGES = ["a4", "letter", "a5", "6x9in"] as const;
export const AGES = Array.from({ length: 12 }, (_, at) => 3 + at);

/** The symbols of a painted shape, and of a field to explore. */
export const PAINT = { ink: "#", blank: "." };
export const GROUND = { wall: "#", floor: " ", sand: "^", water: "~" };
export const PRICES = { sand: 2, water: 5 };

const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);
const page = { ...choice("the paper", PAGES, usesLetter ? "letter" : "a4"), isAlwaysWritten: true };
const seed = { ...whole("the maze's number", 0, 2 ** 32 - 1, drawSeed()), isAlwaysWritten: true };
const isId = (text: string): boolean => /^\w{1,16}$/.test(text);
const areIds = (text: string): boolean => text.split(",").every(isId);
const isPoint = (text: string): boolean => /^[\d]{1,9}(\.\d+)?,[\d]{1,9}(\.\d+)?$/.test(text);
const isPlace = (text: string): boolean =>
  PLACE_NAMES.includes(text) || /^[\d.]+%,[\d.]+%$/.test(text);
const isSquareOf = (symbols: object) => (text: string): boolean =>
  unpacked(text, Object.values(symbols).join("")) !== undefined;

export const SCHEMAS = {
  make: {
    shape: {
      ...choice("the shape", ["kitten", "box", "word", "picture", "painted", ...SHAPE_NAMES]),
      unwritten: "heart",
    },
    grid: { ...choice("the pattern", GRID_NAMES, "fitted"), unwritten: "hex" as const },
    word: words("the word", "HELLO"),
    picture: checked("the picture", isId),
    hollow: flag("the filling of the shape"),
    inverted: flag("the swap of shape and ground"),
    painting: checked("the painting", isSquareOf(PAINT)),
    rooms: whole("the size", 12, 5000, 270),
    across: whole("the rooms across", 0, 150, 0),
    seed,
    start: checked("the start", isPlace),
    goal: checked("the finish", isPlace),
    startIcon: choice("the start's icon", ["mouse", "", ...ICON_NAMES]),
    goalIcon: choice("the finish's icon", ["cheese", "", ...ICON_NAMES]),
    markers: choice("the signs", ["arrows", "labels", "dots", "none"]),
    mono: flag("the line art"),
    title: words("the title"),
    caption: words("the caption"),
    algorithm: choice("the kind of corridors", namesOf(GENERATORS)),
    loops: whole("the loops", 0, 100, 0),
    page,
    font: checked("the font", isId),
    answer: flag("the answer"),
  },
  print: {
    kind: choice("what to print", ["worksheets", "book"]),
    level: choice("the level", ["6", ...AGES.map(String), ...LEVELS]),
    upTo: choice("the last level", ["", ...AGES.map(String), ...LEVELS]),
    theme: choice("the theme", ["animals", "", ...namesOf(THEMES)]),
    count: whole("the number of mazes", 1, 2000, 30),
    sheets: {
      ...choice("what counts the sheets", ["count", "names", "either"]),
      unwritten: "either" as const,
    },
    same: flag("the same maze for all"),
    spelled: flag("names as mazes"),
    spelling: {
      ...choice("which name is the maze", ["first", "name"]),
      unwritten: "name" as const,
    },
    color: flag("the colour"),
    grids: choices("the patterns", GRID_NAMES),
    shapes: choices("the shapes", SHAPE_NAMES),
    picture: checked("the pictures", areIds),
    inverted: checked("the swaps of shape and ground", areIds),
    hollow: flag("the filling of the shape"),
    title: words("the title"),
    subtitle: words("the subtitle"),
    blurb: words("the back cover's text"),
    coverColor: checked("the cover's colour", (text) => /^[\da-f]{6}$/i.test(text)),
    coverPicture: checked("the cover's picture", isId),
    front: checked("the pages at the front", isId),
    back: checked("the pages at the back", isId),
    blankBacks: flag("the blank backs"),
    author: words("the author"),
    copyright: words("the copyright page"),
    perPage: choice("the mazes on a page", ["1", "2", "4"]),
    keysPerPage: choice("the answers on a page", ["4", "6", "9"]),
    paper: choice("the paper's colour", ["white", "cream"]),
    page,
    font: checked("the font", isId),
    seed,
  },
  solve: {
    file: checked("the file", isId),
    from: checked("the start", isPoint),
    to: checked("the finish", isPoint),
    end: choice("the end to point at", ["", "from", "to"]),
    invert: flag("the swap of walls and floor"),
    walls: flag("the view of the walls"),
    keepMargin: flag("the blanks at the edge"),
    level: words("the level"),
    layer: words("the layers"),
    legend: words("what the symbols mean"),
    costs: words("the prices"),
    encoding: choice("the alphabet", ["", "latin1", "utf-16le"]),
  },
  explore: {
    size: whole("the size", 5, LONGEST_SIDE, 31),
    seed,
    field: checked("the drawing", isSquareOf(GROUND)),
    side: whole("the size of the drawing", 0, LONGEST_SIDE, 0),
    from: checked("the start", isPoint),
    to: checked("the finish", isPoint),
    solvers: choices("the solvers", namesOf(SOLVERS), "recursive,bfs,astar"),
    makers: choices("the makers", namesOf(GENERATORS), "backtracker,prim"),
    diagonal: flag("the diagonal steps"),
    race: choice("the race", ["", "solvers", "makers", "stack"]),
  },
  play: {
    game: choice("the game", ["made", "opened", "trail"]),
    round: { ...seed, label: "the round" },
  },
};

export type View = keyof typeof SCHEMAS;
export type Settings = { [Name in View]: Values<typeof SCHEMAS[Name]> };

export const VIEWS = namesOf(SCHEMAS);

export function initialOf<Name extends View>(view: Name): Settings[Name] {
  const entries = Object.entries(SCHEMAS[view]).map(([key, { initial }]) => [key, initial]);
  return Object.fromEntries(entries);
}
