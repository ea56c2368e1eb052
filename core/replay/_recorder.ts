import type { Grid } from "../grid/grid.ts";
import { IndexList } from "../util/index_list.ts";
import type { Track } from "./replay.ts";

/** Packs what happens on a grid into a track. */
export class Recorder {
  readonly #grid: Grid;
  readonly #events = new IndexList();
  #steps = 0;

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  add(at: number, look: number, isStep = false): void {
    const cell = this.#grid.rowOf(at) * this.#grid.width + this.#grid.columnOf(at);
    this.#events.push(cell << 3 | (isStep ? 1 : 0) << 2 | look);
    if (isStep) this.#steps++;
  }

  track(facts: Omit<Track, "events" | "steps">): Track {
    return { ...facts, events: this.#events.view(), steps: this.#steps };
  }
}
