/** `maze solve --animate`. @module */
import { bold } from "@std/fmt/colors";
import { START } from "../../../core/grid/grid.ts";
import { gridOf, type Maze } from "../../../core/maze.ts";
import { recordSearch } from "../../../core/replay/recording.ts";
import type { SolveOptions } from "../../../core/solve.ts";
import { grouped } from "../../../core/util/wording.ts";
import type { Host } from "../../host/host.ts";
import { fullScreen, requireTerminal, type View } from "../../terminal/screen.ts";
import { drawLarge, drawSmall, smallRoom } from "../../terminal/viewport.ts";

/**
 * A search takes this long whatever its size, unless its steps would then be too slow to follow.
 */
const DURATION_MS = 5000;
const SLOWEST_STEP_MS = 120;
const FRAME_MS = 33;
const LAST_FRAME_MS = 800;

/** Refuses without a terminal, before any file is read. */
export function animator(host: Host): (maze: Maze, options: SolveOptions) => Promise<void> {
  requireTerminal(host, "solve --animate", { keys: false });
  return (maze, options) => animate(host, maze, options);
}

/** Plays back what the solver does with `maze`, which stays as it is. */
async function animate(host: Host, maze: Maze, options: SolveOptions): Promise<void> {
  const { columns, rows } = host.screenSize();
  const most = smallRoom({ columns, rows: rows - 2 });
  if (maze.width() > most.columns || maze.height() > most.rows) {
    throw new Error(
      `--animate has room for ${most.columns}x${most.rows} cells in this terminal, ` +
        `and the maze is ${maze.width()}x${maze.height()}`,
    );
  }
  const { grid, changes } = recordSearch(gridOf(maze), options);
  let done = 0, head = grid.cells.indexOf(START);
  const view: View = {
    heading: () =>
      `${bold(`${options.algorithm}:`)} mark ${grouped(done)} of ${grouped(changes.length)}`,
    picture(room): string[] {
      const large = 2 * grid.width <= room.columns && grid.height <= room.rows;
      return (large ? drawLarge : drawSmall)(grid, head, room, done === changes.length);
    },
    footer: () => [host.stdin.isTerminal ? "q skips to the end" : "Ctrl-C stops"],
  };

  const duration = Math.min(DURATION_MS, changes.length * SLOWEST_STEP_MS);
  await fullScreen(host, view, async (screen) => {
    const skipped = (async (): Promise<true> => {
      while (await screen.key() !== "quit");
      return true;
    })();
    const began = performance.now();
    // The clock sets the pace, so a slow terminal gets fewer frames and takes no longer.
    for (let time = 0; done < changes.length;) {
      if (await Promise.race([skipped, host.sleep(FRAME_MS)])) return;
      time = Math.max(time + FRAME_MS, performance.now() - began);
      for (const due = Math.min(1, time / duration) * changes.length; done < due; done++) {
        head = changes[done].index;
        grid.cells[head] = changes[done].cell;
      }
      screen.draw();
    }
    await Promise.race([skipped, host.sleep(LAST_FRAME_MS)]);
  });
}
