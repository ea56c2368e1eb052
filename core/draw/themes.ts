/** The icons that belong together, and the little stories that they tell. @module */
import { ANIMALS_SCENES } from "./scenes/_animals.ts";
import { CHRISTMAS_SCENES } from "./scenes/_christmas.ts";
import { DINOSAURS_SCENES } from "./scenes/_dinosaurs.ts";
import { FOOD_SCENES } from "./scenes/_food.ts";
import { SEA_SCENES } from "./scenes/_sea.ts";
import { SEASONS_SCENES } from "./scenes/_seasons.ts";
import { SPACE_SCENES } from "./scenes/_space.ts";
import { VEHICLES_SCENES } from "./scenes/_vehicles.ts";

/** A family of icons, shapes and captions. */
export type ThemeName =
  | "animals"
  | "vehicles"
  | "food"
  | "space"
  | "seasons"
  | "dinosaurs"
  | "sea"
  | "christmas";

/** The icons at the start and the goal, and what to tell a child. */
export interface Scene {
  start: string;
  goal: string;
  caption: string;
  /** An icon or a plain shape that suits it as the maze's shape. */
  shape?: string;
}

interface Theme {
  scenes: Scene[];
  /** For a cover: dark enough for white letters. */
  colour: number[];
}

function theme(colour: number[], rows: string[][]): Theme {
  const scenes = rows.map(([start, goal, shape, caption]) => ({
    start,
    goal,
    caption,
    shape: shape || undefined,
  }));
  return { colour, scenes };
}

export const THEMES: Record<ThemeName, Theme> = {
  animals: theme([22, 122, 84], ANIMALS_SCENES),
  vehicles: theme([20, 92, 168], VEHICLES_SCENES),
  food: theme([190, 48, 56], FOOD_SCENES),
  space: theme([48, 40, 122], SPACE_SCENES),
  seasons: theme([182, 76, 12], SEASONS_SCENES),
  dinosaurs: theme([58, 108, 28], DINOSAURS_SCENES),
  sea: theme([10, 104, 140], SEA_SCENES),
  christmas: theme([168, 28, 44], CHRISTMAS_SCENES),
};

export function iconsOf({ scenes }: Theme): string[] {
  return [...new Set(scenes.flatMap(({ start, goal }) => [start, goal]))].sort();
}

export const ICON_NAMES: string[] = [...new Set(Object.values(THEMES).flatMap(iconsOf))].sort();
