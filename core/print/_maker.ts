/** Making a puzzle of a motif, at the size that suits a stage and fits its page. @module */
import type { EncodeOptions } from "../draw/design.ts";
import { corridorIn, MILLIMETRE } from "../draw/page.ts";
import type { Recipe } from "../generate/carve_puzzle.ts";
import type { Size, Spot } from "../image/picture.ts";
import { type Layout, layOut, type Plan } from "../rooms/layout.ts";
import { placeNamed, usualEnds } from "../rooms/places.ts";
import { SHAPES } from "../rooms/shapes.ts";
import { FEWEST_IN_MASK, planWith } from "../rooms/sizing.ts";
import { Random } from "../util/random.ts";
import { type Entry, entryOf, NARROWEST, puzzleOn } from "./_entry.ts";
import type { Motif } from "./_motifs.ts";
import type { Stage } from "./levels.ts";

/** Children under this age draw with a crayon, which needs so much room between the walls. */
const CRAYON_AGE = 7;
const CRAYON = 10 * MILLIMETRE;

export interface Setting {
  seed: number;
  /** The room that a puzzle has on its page, in points, and how it is drawn there. */
  frame: Size;
  drawing: EncodeOptions;
}

export function narrowestFor({ age = Infinity }: Stage): number {
  return age < CRAYON_AGE ? CRAYON : NARROWEST;
}

export class Maker {
  readonly #setting: Setting;
  readonly #random: Random;
  readonly #layouts = new Map<Plan["outline"], Map<string, Layout>>();

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#random = new Random(setting.seed);
  }

  /** So many puzzles of one motif, or none if even the smallest is too fine for the stage. */
  tries(motif: Motif, stage: Stage, count: number): Entry[] {
    const least = motif.mask ? FEWEST_IN_MASK : 0;
    for (let rooms = Math.max(least, stage.rooms); rooms >= 6; rooms *= 0.88) {
      const plan = planWith(rooms, motif, (plan) => this.#layoutOf(plan));
      if (!plan) break;
      const first = this.make(motif, plan);
      if (this.corridorOf(first) < narrowestFor(stage)) continue;
      return [first, ...Array.from({ length: count - 1 }, () => this.make(motif, plan))];
    }
    return [];
  }

  /** The clear width between its walls, in points. */
  corridorOf(entry: Entry): number {
    return corridorIn(puzzleOn(entry), this.#setting.frame, this.#setting.drawing);
  }

  make({ shape, mask, story }: Motif, plan: Plan, ends = usualEnds(plan)): Entry {
    const layout = this.#layoutOf(plan);
    const recipe: Recipe = {
      ...plan,
      algorithm: "backtracker",
      seed: Math.floor(2 ** 32 * this.#random.fraction()),
      braid: 0,
      start: placeNamed(ends.start, "start"),
      goal: placeNamed(ends.goal, "goal"),
    };
    const { box } = layout;
    const placed = ({ x, y }: Spot): Spot => ({
      x: box.x + x * box.width,
      y: box.y + y * box.height,
    });
    const backdrop = needsBackdrop(plan, layout.cells.length, shape)
      ? plan.outline?.contours?.map((contour) => contour.map(placed))
      : undefined;
    return {
      ...entryOf(recipe, layout),
      shape,
      mask,
      story,
      ends,
      backdrop,
    };
  }

  #layoutOf(plan: Plan): Layout {
    const known = this.#layouts.get(plan.outline) ?? new Map<string, Layout>();
    const key = `${plan.grid} ${plan.columns} ${plan.rows}`;
    this.#layouts.set(plan.outline, known);
    if (!known.has(key)) known.set(key, layOut(plan));
    return known.get(key)!;
  }
}

/** So many rooms show a plain shape, such as a heart, with no help. */
const ROOMS_THAT_SHOW = 130;

function needsBackdrop({ grid }: Plan, rooms: number, shape = ""): boolean {
  const isPlain = Object.hasOwn(SHAPES, shape);
  const isOfItsOwnCells = ["hexagon", "triangle"].includes(shape) &&
    ["hex", "triangle", "polar"].includes(grid);
  return !isOfItsOwnCells && !(isPlain && rooms >= ROOMS_THAT_SHOW);
}
