/** Which grid, outline and story suit a stage. @module */
import type { Item } from "../draw/figure.ts";
import { type Outline, type ShapeName, SHAPES } from "../rooms/shapes.ts";
import { GRID_NAMES, type GridName, isOutlined } from "../rooms/tiling.ts";
import type { Entry, Story } from "./_entry.ts";
import type { Stage } from "./levels.ts";
import { isAllowed, WEAVE_AGE } from "./limits.ts";

/** An outline, and what to call it. With none, the rooms fill a rectangle or rings. */
export interface Form {
  outline?: Outline;
  shape?: string;
  mask?: number;
  /** The shape's picture, pale, for a page in colour. */
  tint?: Item[];
}

/** What a puzzle is, but for its size and its seed. */
export interface Motif extends Form {
  grid: GridName;
  story?: Story;
  hasSmallIcons?: boolean;
}

/** What there is to choose from. A list that is absent was left to us. */
export interface Choices {
  grids?: readonly GridName[];
  forms?: Form[];
  /** A story may come with a form that suits it. */
  stories: (Story & { form?: Form })[];
}

/** The age from which each grid is offered unasked. */
const AGES: Record<GridName, number> = {
  square: 0,
  hex: 0,
  polar: 0,
  fitted: 0,
  organic: 0,
  triangle: 7,
  weave: WEAVE_AGE,
};

/** Plain motifs, in an order that varies, each with the fewest rooms that show it. */
const PLAIN: [GridName, ShapeName | undefined, number][] = [
  ["square", undefined, 0],
  ["fitted", "heart", 0],
  ["hex", undefined, 18],
  ["fitted", "star", 18],
  ["polar", undefined, 0],
  ["fitted", "diamond", 0],
  ["triangle", undefined, 50],
  ["fitted", "hexagon", 0],
  ["weave", undefined, 0],
  ["fitted", "triangle", 0],
  ["organic", undefined, 35],
];

/** The same for grids that were asked for by name. */
const ASKED: typeof PLAIN = [
  ["square", "heart", 25],
  ["hex", "hexagon", 18],
  ["organic", "heart", 0],
  ["square", "star", 35],
  ["hex", "triangle", 0],
  ["organic", "star", 18],
  ["square", "diamond", 35],
  ["hex", "heart", 0],
  ["triangle", "hexagon", 50],
  ["organic", "circle", 0],
  ["hex", "star", 90],
  ["triangle", "triangle", 50],
  ["weave", "heart", 150],
];

const PLAIN_MOTIFS = [...PLAIN, ...ASKED].map(([grid, shape, fewest], at) => ({
  isUsual: at < PLAIN.length,
  grid,
  shape,
  outline: shape && SHAPES[shape](),
  fewest,
}));

/** With fewer rooms than these, most of an icon's shape would be left empty. */
const FEWEST_IN_ICON = { outlined: 10, blocky: 50 };

/** The motif whose turn it is. Throws a `RangeError` where the only grid is too hard for the age. */
export function motifFor({ grids, forms, stories }: Choices, stage: Stage, turn: number): Motif {
  const { age = Infinity, rooms } = stage;
  const inTurn = <Item>(list: readonly Item[], nth = turn): Item => list[nth % list.length];
  const allowed = grids?.filter((grid) => isAllowed(grid, stage));
  if (allowed?.length === 0) {
    throw new RangeError(`A weave is for ages from ${WEAVE_AGE}, not ${age}: choose another grid`);
  }
  const story = stories.length > 0 ? inTurn(stories) : undefined;
  const round = Math.floor(turn / (forms?.length ?? Math.max(1, stories.length)));
  const grid = inTurn(allowed ?? ["fitted" as const], round);
  const showsIcon = rooms >= FEWEST_IN_ICON[isOutlined(grid) ? "outlined" : "blocky"];
  const form = forms ? inTurn(forms) : showsIcon ? story?.form : undefined;
  if (form) return { ...form, story, grid };

  const suits = (grid: GridName): boolean => allowed?.includes(grid) ?? age >= AGES[grid];
  const plain = PLAIN_MOTIFS.filter(({ grid, fewest, isUsual }) =>
    suits(grid) && rooms >= fewest && (isUsual || allowed)
  );
  if (plain.length === 0) return { grid: inTurn(allowed!), story };
  // Each round of the stories begins one motif later, so that a story does not keep its shape.
  const shift = stories.length > 1 ? round : 0;
  return { ...inTurn(plain, turn + shift), story };
}

/** The motif whose turn it is, and then all that may stand in for it on a page that is too small. */
export function* motifsFrom(choices: Choices, stage: Stage, turn: number): Generator<Motif> {
  const first = motifFor(choices, stage, turn);
  yield first;
  // A stand-in keeps the story, but not the story's shape.
  const plain = { ...choices, stories: [] };
  const kinds = choices.forms ? choices.forms.length * GRID_NAMES.length : PLAIN_MOTIFS.length;
  for (let later = 0; later < kinds; later++) {
    yield { ...motifFor(plain, stage, turn + later), story: first.story };
  }
}

/** Outlines that a child would call the same have one family. */
export function familyOf({ recipe: { grid }, shape, mask }: Entry): string {
  if (mask) return `mask ${mask}`;
  if (shape === "circle" || shape === "hexagon") return "round";
  if (!shape && grid === "polar") return "round";
  return shape ?? "box";
}
