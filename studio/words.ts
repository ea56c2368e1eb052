/** The page's words for the library's names. @module */
import type { Spelling } from "../core/messages/spelling.ts";
import type { GeneratorName, GridName, SolverName } from "../mod.ts";

/** The labels of the controls that a message may name. */
export const LABELS = {
  font: "Your own font",
  legend: "What the symbols mean",
  costs: "Prices",
  invert: "Swap walls and floor",
  keepMargin: "Blanks at the edge are floor",
  level: "Which of several mazes",
  layer: "Layers that are walls",
  encoding: "Alphabet",
  names: "Names",
  page: "Paper",
  perPage: "Mazes on a page",
  title: "Title",
  coverPicture: "Front cover",
  front: "Your pages before the mazes",
  back: "Your pages after the answers",
};

export const asLabel: Spelling = (option, value = true) => {
  const label = (LABELS as Record<string, string>)[option];
  const name = label ? `“${label}”` : `the ${option.replace(/[A-Z]/g, " $&").toLowerCase()}`;
  return value === true ? name : `${name} set to ${value}`;
};

export const GRID_WORDS: Record<GridName, string> = {
  fitted: "Cut to shape",
  organic: "Pebbles",
  square: "Squares",
  hex: "Hexagons",
  triangle: "Triangles",
  polar: "Rings",
  weave: "Bridges",
};

export const PAGE_WORDS = {
  "a4": "A4",
  "letter": "US Letter",
  "a5": "A5",
  "6x9in": "6 by 9 inches",
};

export const SOLVER_WORDS: Record<SolverName, string> = {
  "recursive": "Depth first",
  "iterative": "Depth first, with a stack",
  "bfs": "Breadth first",
  "astar": "A*",
  "dijkstra": "Dijkstra",
  "jps": "Jump points",
  "wall-follower": "Hand on the wall",
  "tremaux": "Trémaux",
  "dead-end-filling": "Fill the dead ends",
};

export const GENERATOR_WORDS: Record<GeneratorName, string> = {
  "backtracker": "Long and winding (backtracker)",
  "hunt-and-kill": "Few dead ends (hunt and kill)",
  "growing-tree": "Mixed (growing tree)",
  "prim": "Short, from one spot (Prim)",
  "kruskal": "Short, all over (Kruskal)",
  "wilson": "Any at all (Wilson)",
  "aldous-broder": "Any at all (Aldous-Broder)",
  "eller": "Row by row (Eller)",
  "binary-tree": "Slanting (binary tree)",
  "sidewinder": "Upright (sidewinder)",
  "division": "Straight walls (division)",
};

/** `top-left` as "Top left". */
export function spoken(name: string): string {
  return capitalised(name.replaceAll("-", " "));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text: string): string {
  return capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}
