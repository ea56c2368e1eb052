/** Making a puzzle of a motif, at the size that suits a stage and fits its page. @module */
import type { EncodeOptions } from "../draw/design.ts";
import type { Icons } from "../draw/icons.ts";
import { corridorIn, FINEST_LINE, MILLIMETRE } from "../draw/page.ts";
import { corridorOf } from "../draw/puzzle_subject.ts";
import type { Recipe } from "../generate/carve_puzzle.ts";
import type { Size } from "../image/picture.ts";
import type { LayOut } from "../rooms/any_layout.ts";
import type { Layout, Plan } from "../rooms/layout.ts";
import { placeNamed, usualEnds } from "../rooms/places.ts";
import { columnsByArea, FEWEST_IN_MASK, planWith } from "../rooms/sizing.ts";
import { type GridName, isOutlined } from "../rooms/tiling.ts";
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
  layOut: LayOut;
}

/** Rooms that are cut to an outline vary, so there the limit is for the narrowest place of all. */
const AT_NARROWEST = { crayon: 7 * MILLIMETRE, pencil: 2 * MILLIMETRE };

export function narrowestFor({ age = Infinity }: Stage, grid: GridName = "square"): number {
  if (isOutlined(grid)) return AT_NARROWEST[age < CRAYON_AGE ? "crayon" : "pencil"];
  return age < CRAYON_AGE ? CRAYON : NARROWEST;
}

export class Maker {
  readonly #setting: Setting;
  readonly #random: Random;
  readonly #layouts = new Map<Plan["outline"], Map<string, Layout>>();
  readonly #corridors = new Map<Layout, Map<Icons | undefined, number[]>>();

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#random = new Random(setting.seed);
  }

  /** So many puzzles of the first motif that fits the page at this stage, or none if no motif does. */
  tries(motifs: Iterable<Motif>, stage: Stage, count: number): Entry[] {
    for (const usual of motifs) {
      const hasIcons = usual.story?.icons.start ?? usual.story?.icons.goal;
      for (const motif of hasIcons ? [usual, { ...usual, hasSmallIcons: true }] : [usual]) {
        const plan = this.#planFor(motif, stage);
        if (plan) return Array.from({ length: count }, () => this.make(motif, plan));
      }
    }
    return [];
  }

  /** A small page gets fewer rooms than the stage's, but never those of an easier stage. */
  #planFor(motif: Motif, stage: Stage): Plan | undefined {
    const isBlocky = motif.mask && !isOutlined(motif.grid);
    const usual = isOutlined(motif.grid) ? sharedSize(stage) : stage.rooms;
    const wanted = Math.max(isBlocky ? FEWEST_IN_MASK : 0, usual);
    for (const rooms of [wanted, ...smallerSizes(wanted, stage)]) {
      if (this.#isHopeless(motif, rooms, stage)) continue;
      const plan = planWith(rooms, motif, (plan) => this.#layoutOf(plan));
      if (!plan) return undefined;
      if (rooms < wanted && this.#layoutOf(plan).cells.length < stage.fewest) return undefined;
      if (this.#corridorFor(motif, plan) >= narrowestFor(stage, plan.grid)) return plan;
    }
  }

  /** Whether a shape would be too narrow even with no icon and no margin, which takes no layout to see. */
  #isHopeless({ grid, outline }: Motif, rooms: number, stage: Stage): boolean {
    if (!outline || !isOutlined(grid)) return false;
    const { width, height } = this.#setting.frame;
    const columns = Math.floor(columnsByArea(rooms, outline));
    const scale = Math.min(width, height / outline.aspect) / columns;
    return scale * corridorOf(grid) - FINEST_LINE < narrowestFor(stage, grid);
  }

  /** It depends on the rooms and on the icons round them, so it is measured once for each kind. */
  #corridorFor(motif: Motif, plan: Plan): number {
    const layout = this.#layoutOf(plan);
    const known = this.#corridors.get(layout) ?? new Map<Icons | undefined, number[]>();
    const widths = known.get(motif.story?.icons) ?? [];
    const size = motif.hasSmallIcons ? 1 : 0;
    widths[size] ??= this.corridorOf(this.make(motif, plan));
    this.#corridors.set(layout, known.set(motif.story?.icons, widths));
    return widths[size];
  }

  roomsIn(plan: Plan): number {
    return this.#layoutOf(plan).cells.length;
  }

  /** The clear width between its walls, in points. */
  corridorOf(entry: Entry): number {
    return corridorIn(puzzleOn(entry), this.#setting.frame, this.#setting.drawing);
  }

  make(
    { shape, mask, story, tint, hasSmallIcons }: Motif,
    plan: Plan,
    ends = usualEnds(plan),
  ): Entry {
    const layout = this.#layoutOf(plan);
    const recipe: Recipe = {
      ...plan,
      algorithm: "backtracker",
      seed: Math.floor(2 ** 32 * this.#random.fraction()),
      braid: 0,
      start: placeNamed(ends.start, "start"),
      goal: placeNamed(ends.goal, "goal"),
    };
    return { ...entryOf(recipe, layout), shape, mask, story, ends, tint, hasSmallIcons };
  }

  #layoutOf(plan: Plan): Layout {
    const known = this.#layouts.get(plan.outline) ?? new Map<string, Layout>();
    const key = `${plan.grid} ${plan.columns} ${plan.rows}`;
    this.#layouts.set(plan.outline, known);
    if (!known.has(key)) known.set(key, this.#setting.layOut(plan));
    return known.get(key)!;
  }
}

/** Cutting many rooms to an outline is slow, so from so many on, puzzles share a few sizes. */
const SHARED = { from: 250, step: 1.25 };

function sharedSize({ rooms, fewest }: Stage): number {
  if (rooms < SHARED.from) return rooms;
  const steps = Math.floor(Math.log(rooms / fewest) / Math.log(SHARED.step));
  // The middle of its step.
  return fewest * SHARED.step ** (Math.max(0, steps) + 0.5);
}

/** Each size has this many times the rooms of the next smaller. */
const SIZE_STEP = 1.1;

/** From the largest down. They are counted up from the stage's fewest, so all its puzzles try the same ones. */
function smallerSizes(wanted: number, { fewest }: Stage): number[] {
  const sizes: number[] = [];
  for (let rooms = fewest; rooms < wanted; rooms *= SIZE_STEP) sizes.unshift(rooms);
  return sizes;
}
