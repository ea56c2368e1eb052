/** What the view Solve is told about a file. @module */
import type { Spot } from "../state/points.ts";
import type { Settings } from "../state/settings.ts";
import type { Opened } from "./opening.ts";
import type { Commands, Product } from "./products.ts";

export type End = "from" | "to";

export interface Solution {
  kind: Opened["kind"];
  /** Pointing at the ends may settle what is `unsure`. What is `unreadable` needs a better picture. */
  verdict: "solved" | "no way" | "unsure" | "unreadable";
  /** How long the way is, or why there is no verdict. */
  detail: string;
  notes: string[];
  /** A puzzle's drawing, or else a picture of so many pixels or cells, on which the spots lie. */
  drawing: { svg: string } | { image: Product; width: number; height: number };
  start?: Spot;
  goal?: Spot;
  route?: Spot[];
  /** What could be ends. */
  candidates?: Spot[];
  /** The place that could not be read. */
  doubtAt?: Spot;
  /** The first end that the maze lacks. */
  missing?: End;
  /** An end that was pointed at where it cannot be. */
  misplaced?: End;
  /** The ends that were pointed at on a wall, and lie on the floor beside it. */
  moved?: End[];
  /** Whether walls and floor are the other way round than usual, and what gives the opposite of this. */
  swap?: { isSwapped: boolean; patch: Partial<Settings["solve"]> };
  isPlayable?: boolean;
  /** What the clipboard gets, if not the picture. */
  copyAs?: AnswerFormat;
  commands: Commands;
}

/** `listed` is the text as it came, and below it the route as a list of points. */
export type AnswerFormat = "png" | "text" | "listed";

export interface Answer {
  solution: Solution;
  file(format: AnswerFormat): Promise<Product>;
}

/** The longer side of a picture for the screen. A maze of more cells is saved at that size too. */
export const SCREEN_SIDE = 2000;
