/** `maze solve --animate`. @module */
import type { Grid } from "../../../core/grid/grid.ts";
import { recordSearches } from "../../../core/replay/recording.ts";
import { usualSpeed } from "../../../core/replay/replay.ts";
import type { SolveOptions } from "../../../core/solvers/solve_grid.ts";
import { chooseSolver } from "../../../core/solvers/table.ts";
import type { Host } from "../../host/host.ts";
import { playBack, requireWatchable } from "../../terminal/playback.ts";
import { requireTerminal } from "../../terminal/screen.ts";

/** Refuses without a terminal, before any file is read. The function plays back what the solver does. */
export function animator(host: Host): (grid: Grid, options: SolveOptions) => Promise<void> {
  requireTerminal(host, "solve --animate", { keys: false });
  return async (grid, options) => {
    requireWatchable(grid.width, grid.height);
    const replay = recordSearches(grid, [chooseSolver(options)], options);
    await playBack(host, replay, {
      title: "Solving",
      speed: usualSpeed(replay),
      leavesAtEnd: true,
    });
  };
}
