/** Running the real solvers and generators, and keeping what they do. @module */
import { Lattice } from "../generators/lattice.ts";
import { UNCARVED } from "../generators/rooms.ts";
import { type GeneratorName, GENERATORS } from "../generators/table.ts";
import { EDGE, EMPTY, GOAL, Grid, PATH, START, VISITED, WALL } from "../grid/grid.ts";
import { cellsOf } from "../grid/route.ts";
import { type SetUp, setUp, type SetUpOptions } from "../solvers/set_up.ts";
import { alreadyThere } from "../solvers/solver.ts";
import { type SolverName, SOLVERS } from "../solvers/table.ts";
import { IndexList } from "../util/index_list.ts";
import { Random } from "../util/random.ts";
import { counted } from "../messages/wording.ts";
import { LOOKS, type Replay, type Track } from "./replay.ts";
import { watch } from "./watch.ts";

class Recorder {
  readonly #grid: Grid;
  readonly #events = new IndexList();
  #steps = 0;

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  add(at: number, look: number, isStep = false): void {
    const cell = this.#grid.rowOf(at) * this.#grid.width + this.#grid.columnOf(at);
    this.#events.push(cell << 3 | +isStep << 2 | look);
    this.#steps += +isStep;
  }

  track(name: string, ending: string, holds?: Track["holds"]): Track {
    return { name, holds, events: this.#events.view(), steps: this.#steps, ending };
  }
}

/** A race of solvers on one maze, which stays as it is. */
export function recordSearches(original: Grid, names: SolverName[], options: SetUpOptions): Replay {
  const search = setUp(original, { ...options, inPlace: false });
  const { grid } = search;
  const looks = { [WALL]: LOOKS.wall, [START]: LOOKS.start, [GOAL]: LOOKS.goal };
  const scene = grid.cells.filter((cell) => cell !== EDGE)
    .map((cell) => looks[cell as typeof WALL] ?? LOOKS.floor);
  const tracks = names.map((name) => recordSearch(search, name));
  return { width: grid.width, height: grid.height, scene, tracks };
}

function recordSearch(search: SetUp, name: SolverName): Track {
  const { grid, start, diagonal } = search;
  const { run, depthFirst, walks, queues } = SOLVERS[name];
  const recorder = new Recorder(grid);
  const stack = [start];
  const isMet = new Uint8Array(grid.cells.length);
  const isReached = isMet.slice();
  const queueNeighbours = (at: number): void => {
    for (let direction = 0; direction < (diagonal ? 8 : 4); direction++) {
      const next = at + grid.steps[direction];
      if (isMet[next] || isReached[next] || !grid.canStep(at, direction)) continue;
      isMet[next] = 1;
      recorder.add(next, LOOKS.active);
    }
  };
  const onChange = (at: number, cell: number): void => {
    if (grid.cells[at] !== EMPTY) return;
    if (cell === VISITED && (walks || depthFirst && isReached[at])) {
      if (depthFirst) recorder.add(stack[--stack.length - 1], LOOKS.active, true);
      recorder.add(at, LOOKS.done);
    } else if (!walks && !isReached[at] && (depthFirst || cell !== PATH)) {
      const isOnStack = depthFirst && cell !== VISITED;
      isReached[at] = 1;
      if (isOnStack) stack.push(at);
      recorder.add(at, isOnStack ? LOOKS.active : LOOKS.done, true);
      if (queues) queueNeighbours(at);
    }
  };
  if (queues) queueNeighbours(start);
  const { route, gaveUp } = search.atGoal ? alreadyThere(start) : run({
    ...search,
    grid: new Grid(grid.width, grid.height, watch(grid.cells.slice(), onChange)),
    onStep: (at) => recorder.add(at, LOOKS.active, true),
  });
  if (route) {
    if (!walks && route.moves > 0) recorder.add(route.goal, LOOKS.done, true);
    for (const at of cellsOf(route, start, grid.steps)) recorder.add(at, LOOKS.route);
  }
  const ending = route ? counted(route.moves, "move") : gaveUp ? "gave up" : "no path";
  return recorder.track(
    name,
    ending,
    depthFirst ? "stack" : walks ? "trail" : queues ? "queue" : undefined,
  );
}

/** A race of generators, each from the same seed. */
export function recordGenerators(
  width: number,
  height: number,
  names: GeneratorName[],
  seed: number,
): Replay {
  const tracks = names.map((name) => {
    const lattice = new Lattice(width, height);
    const recorder = new Recorder(lattice.grid);
    const cells = watch(lattice.cells, (at, cell, isBulk) => {
      const isSolid = cell === WALL || cell === UNCARVED;
      recorder.add(at, cell === EMPTY ? LOOKS.done : isSolid ? LOOKS.wall : LOOKS.active, !isBulk);
    });
    GENERATORS[name].run(Object.assign(lattice, { cells }), new Random(seed));
    return recorder.track(name, "done");
  });
  return { width, height, scene: new Uint8Array(width * height).fill(LOOKS.wall), tracks };
}
