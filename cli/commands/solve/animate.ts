/** `maze solve --animate`. @module */
import { gridOf, type Maze } from "../../../core/maze.ts";
import { recordSearches } from "../../../core/replay/recording.ts";
import { usualSpeed } from "../../../core/replay/replay.ts";
import type { SolveOptions } from "../../../core/solve.ts";
import { chooseSolver } from "../../../core/solvers/table.ts";
import type { Host } from "../../host/host.ts";
import { playBack, requireWatchable } from "../../terminal/playback.ts";
import { requireTerminal } from "../../terminal/screen.ts";

/** Refuses without a terminal, before any file is read. The function plays back what the solver does. */
export function animator(host: Host): (maze: Maze, options: SolveOptions) => Promise<void> {
  requireTerminal(host, "solve --animate", { keys: false });
  return async (maze, options) => {
    requireWatchable(maze.width(), maze.height());
    const replay = recordSearches(gridOf(maze), [chooseSolver(options)], options);
    await playBack(host, replay, {
      title: "Solving",
      speed: usualSpeed(replay),
      leavesAtEnd: true,
    });
  };
}
