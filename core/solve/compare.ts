/** Several solvers on one maze, side by side. @module */
import type { Role } from "../grid/endpoints.ts";
import type { Point, PointLike } from "../grid/point.ts";
import { type PricedGrid, pricesFrom } from "../grid/prices.ts";
import { solveGrid } from "./all_solvers.ts";
import type { Finding } from "./solve_grid.ts";
import { type SolverName, SOLVERS } from "./table.ts";

export interface Attempt extends Finding {
  name: SolverName;
  /** What it was asked to take into account. */
  tookPrices: boolean;
  tookDiagonals: boolean;
  /** Empty without a way. Rows count from the top. */
  path: Point[];
  /** What that path costs, whether or not the solver knew of prices. */
  cost: number;
}

/** Each solver takes the prices and the diagonal steps only if it can. The rows of `ends` count from the top. */
export function compareSolvers(
  contents: PricedGrid,
  names: SolverName[],
  diagonal: boolean,
  ends: Partial<Record<Role, PointLike>> = {},
): Attempt[] {
  const origin = "top-left";
  const prices = pricesFrom(contents, origin);
  return names.map((name) => {
    const tookPrices = Boolean(prices && SOLVERS[name].prices);
    const tookDiagonals = Boolean(diagonal && SOLVERS[name].diagonal);
    const finding = solveGrid(contents.grid, {
      ...ends,
      algorithm: name,
      origin,
      cost: tookPrices ? prices : undefined,
      diagonal: tookDiagonals,
    });
    const path = [...finding.way?.path() ?? []];
    const cost = path.slice(1).reduce(
      (sum, to, at) => sum + Math.hypot(to.x - path[at].x, to.y - path[at].y) * (prices?.(to) ?? 1),
      0,
    );
    return { ...finding, name, tookPrices, tookDiagonals, path, cost };
  });
}
