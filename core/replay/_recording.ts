/** Running the real solvers and generators, and keeping what they do. @module */
import { Lattice } from "../generate/lattice.ts";
import { UNCARVED } from "../generate/rooms.ts";
import { type GeneratorName, GENERATORS } from "../generate/table.ts";
import { EDGE, EMPTY, GOAL, Grid, PATH, START, VISITED, WALL } from "../grid/grid.ts";
import type { Prices } from "../grid/prices.ts";
import { cellsOf, costOf, type Route } from "../grid/route.ts";
import { counted, grouped } from "../messages/wording.ts";
import { ALL_SOLVERS } from "../solve/all_solvers.ts";
import { type SetUp, setUp, type SetUpOptions } from "../solve/set_up.ts";
import { alreadyThere } from "../solve/solver.ts";
import { type SolverName, SOLVERS } from "../solve/table.ts";
import { Random } from "../util/random.ts";
import { Recorder } from "./_recorder.ts";
import { watch } from "./_watch.ts";
import { DEAR_COLOURS, LOOKS, type Replay, type Track } from "./replay.ts";

/** A race of solvers on one maze, which stays as it is. */
export function recordSearches(original: Grid, names: SolverName[], options: SetUpOptions): Replay {
  const search = setUp(original, { ...options, inPlace: false });
  const { grid } = search;
  const looks = { [WALL]: LOOKS.wall, [START]: LOOKS.start, [GOAL]: LOOKS.goal };
  const scene = grid.cells
    .map((cell, at) => looks[cell as typeof WALL] ?? floorAt(at, search.prices))
    .filter((_, at) => grid.cells[at] !== EDGE);
  const tracks = names.map((name) => recordSearch(search, name));
  return { width: grid.width, height: grid.height, scene, tracks, origin: options.origin };
}

function floorAt(at: number, prices?: Prices): number {
  if (!prices || prices.at(at) <= prices.least) return LOOKS.floor;
  const share = (prices.at(at) - prices.least) / (prices.most - prices.least);
  return LOOKS.dear + Math.ceil(share * DEAR_COLOURS.length) - 1;
}

function recordSearch(search: SetUp, name: SolverName): Track {
  const { grid, start, diagonal } = search;
  const { depthFirst, walks, queues } = SOLVERS[name];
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
    const isVisit = depthFirst || cell !== PATH;
    if (!walks && !isReached[at] && isVisit) {
      isReached[at] = 1;
      if (depthFirst) stack.push(at);
      recorder.add(at, depthFirst ? LOOKS.active : LOOKS.done, true);
      if (queues) queueNeighbours(at);
    }
    if (cell === VISITED && (walks || depthFirst)) {
      if (depthFirst) recorder.add(stack[--stack.length - 1], LOOKS.active, true);
      recorder.add(at, LOOKS.done);
    }
  };
  if (queues) queueNeighbours(start);
  const { route, gaveUp } = search.atGoal ? alreadyThere(start) : ALL_SOLVERS[name]({
    ...search,
    grid: new Grid(grid.width, grid.height, watch(grid.cells.slice(), onChange)),
    onStep: (at) => recorder.add(at, LOOKS.active, true),
  });
  if (route) {
    if (!walks && route.moves > 0) recorder.add(route.goal, LOOKS.done, true);
    for (const at of cellsOf(route, start, grid.steps)) recorder.add(at, LOOKS.route);
  }
  return recorder.track({
    name,
    ending: route ? lengthOf(route) : gaveUp ? "gave up" : "no path",
    hasFailed: !route,
    holds: depthFirst ? "stack" : walks ? "trail" : queues ? "queue" : undefined,
  });
}

function lengthOf(route: Route): string {
  const moves = counted(route.moves, "move");
  if (route.price === undefined && route.diagonals === 0) return moves;
  return `${moves}, cost ${grouped(Math.round(100 * costOf(route)) / 100)}`;
}

/** A race of generators, each from the same seed. */
export function recordGenerators(
  width: number,
  height: number,
  names: GeneratorName[],
  seed: number,
): Replay {
  const tracks = names.map((name) => recordGenerator(new Lattice(width, height), name, seed));
  return { width, height, scene: new Uint8Array(width * height).fill(LOOKS.wall), tracks };
}

function recordGenerator(lattice: Lattice, name: GeneratorName, seed: number): Track {
  const { grid } = lattice;
  const recorder = new Recorder(grid);
  const looks = new Uint8Array(grid.cells.length).fill(LOOKS.wall);
  const show = (at: number, look: number, isStep: boolean): void => {
    looks[at] = look;
    recorder.add(at, look, isStep);
  };
  // Generators mark only rooms. The passage between two marked ones is shown as they are.
  const showPassages = (room: number): void => {
    for (const step of grid.steps.subarray(0, 4)) {
      const passage = room + step;
      if (grid.cells[passage] !== EMPTY) continue;
      const isHeld = looks[room] === LOOKS.active && looks[passage + step] === LOOKS.active;
      const look = isHeld ? LOOKS.active : LOOKS.done;
      if (looks[passage] !== look) show(passage, look, false);
    }
  };
  const cells = watch(lattice.cells, (at, cell, isBulk) => {
    const wasActive = looks[at] === LOOKS.active;
    const isSolid = cell === WALL || cell === UNCARVED;
    show(at, cell === EMPTY ? LOOKS.done : isSolid ? LOOKS.wall : LOOKS.active, !isBulk);
    if (wasActive || looks[at] === LOOKS.active) showPassages(at);
  });
  const onWander = (room: number): void => {
    show(room, looks[room] === LOOKS.active ? LOOKS.active : LOOKS.done, true);
  };
  GENERATORS[name].run(Object.assign(lattice, { cells, onWander }), new Random(seed));
  return recorder.track({ name, ending: "done" });
}
