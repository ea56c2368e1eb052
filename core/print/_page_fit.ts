/** Whether a page holds the puzzles that were asked for, and which page would. @module */
import { MILLIMETRE } from "../draw/page.ts";
import type { Spelling } from "../messages/spelling.ts";
import { grouped } from "../messages/wording.ts";
import type { Progress } from "../util/progress.ts";
import { type Maker, narrowestFor } from "./_maker.ts";
import { type Choices, motifsFrom } from "./_motifs.ts";
import type { Stage } from "./levels.ts";
import { isAllowed } from "./limits.ts";

/** The options that set the room for a puzzle. */
export interface Paging {
  perPage?: number;
  page?: string;
}

/** Puzzles that must be among those printed. */
interface Need {
  stage: Stage;
  choices: Choices;
  /** For a message: "a maze", "the shape star", "a hex maze". */
  what: string;
}

/**
 * The first need that the page cannot meet: each step, and each shape and grid that was asked for.
 * `onProgress` is told the share that has been tried.
 */
export function misfitOf(
  steps: Stage[],
  choices: Choices,
  maker: Maker,
  onProgress?: Progress,
): Need | undefined {
  onProgress?.(0);
  // Plain squares may stand in for all that was left to us, and are quick to try.
  const isFree = !choices.forms && !choices.grids;
  if (isFree && !misfitOf(steps, { ...choices, forms: [{}], grids: ["square"] }, maker)) {
    return undefined;
  }
  // Each story has its own icons, which take more room or less.
  const turns = Array.from({ length: choices.stories.length || 1 }, (_, turn) => turn);
  const needs = steps.map((stage) => ({ stage, choices, what: "a maze" }));
  const [stage] = steps;
  for (const form of choices.forms ?? []) {
    const name = form.mask ? `mask ${form.mask}` : form.shape;
    if (name) {
      needs.push({ stage, choices: { ...choices, forms: [form] }, what: `the shape ${name}` });
    }
  }
  for (const grid of choices.grids?.filter((grid) => isAllowed(grid, stage)) ?? []) {
    needs.push({ stage, choices: { ...choices, grids: [grid] }, what: `a ${grid} maze` });
  }
  const fits = ({ stage, choices }: Need, nth: number): boolean =>
    turns.every((turn) => {
      onProgress?.((nth + turn / turns.length) / needs.length);
      return maker.tries(motifsFrom(choices, stage, turn), stage, 1).length > 0;
    });
  return needs.find((need, nth) => !fits(need, nth));
}

export function fitsPage(stage: Stage, choices: Choices, maker: Maker): boolean {
  const hasGrid = choices.grids?.some((grid) => isAllowed(grid, stage)) ?? true;
  return hasGrid && !misfitOf([stage], choices, maker);
}

const LARGER_PAGES = ["letter", "11x17in", "24x36in"];

/** The changes that may give a puzzle more room, from the least on. */
export function roomierPagings({ perPage = 1 }: Paging): Paging[] {
  const fewer = [2, 1].filter((count) => count < perPage).map((count) => ({ perPage: count }));
  const larger = LARGER_PAGES.flatMap((page) => [{}, ...fewer].map((less) => ({ page, ...less })));
  return [...fewer, ...larger];
}

/** The refusal of steps that have a misfit. It ends in the first of `changes` under which all fit. */
export function pageTooSmall(
  steps: Stage[],
  choices: Choices,
  makerFor: (change: Paging) => Maker,
  changes: Paging[],
  spell: Spelling,
): RangeError {
  const { stage, what } = misfitOf(steps, choices, makerFor({}))!;
  const width = Number((narrowestFor(stage) / MILLIMETRE).toFixed(1));
  const cause = `Cannot fit ${what} for ${stage.name} in its place on the page: it needs ` +
    `${grouped(stage.fewest)} rooms or more, with corridors ${width} mm wide`;
  const change = changes.find((change) => !misfitOf(steps, choices, makerFor(change)));
  if (!change) return new RangeError(`${cause}\nUse a plainer shape, or thinner lines`);
  const names = (["page", "perPage"] as const).filter((name) => change[name]);
  const remedy = names.map((name) => spell(name, change[name])).join(" ");
  return new RangeError(`${cause}\nTry: ${remedy}`);
}
