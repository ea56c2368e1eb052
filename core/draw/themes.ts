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
}

function theme(rows: string[][]): Theme {
  const scenes = rows.map(([start, goal, shape, caption]) => ({
    start,
    goal,
    caption,
    shape: shape || undefined,
  }));
  return { scenes };
}

export const THEMES: Record<ThemeName, Theme> = {
  animals: theme(ANIMALS_SCENES),
  vehicles: theme(VEHICLES_SCENES),
  food: theme(FOOD_SCENES),
  space: theme(SPACE_SCENES),
  seasons: theme(SEASONS_SCENES),
  dinosaurs: theme(DINOSAURS_SCENES),
  sea: theme(SEA_SCENES),
  christmas: theme(CHRISTMAS_SCENES),
};

export function iconsOf({ scenes }: Theme): string[] {
  return [...new Set(scenes.flatMap(({ start, goal }) => [start, goal]))].sort();
}

export const ICON_NAMES: string[] = [...new Set(Object.values(THEMES).flatMap(iconsOf))].sort();
