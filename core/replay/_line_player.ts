/**
 * Playing a depth-first track line by line. The track says only where the walker goes, and the
 * lines between two steps follow from that. The page carries this class's text, so it uses nothing
 * from outside itself.
 *
 * @module
 */
import type { LOOKS, Replay, Track } from "./replay.ts";

/** What has just happened in the search. Each listing has a line for it, or waits. */
export type Moment =
  | ("start" | "push" | "enter" | "loop" | "top" | "notGoal" | "mark")
  | ("side" | "next" | "free" | "wall" | "marked" | "outside" | "noSide" | "deadEnd")
  | ("pop" | "resume" | "topAgain" | "notGoalAgain" | "markAgain")
  | ("goal" | "unwind" | "solved" | "empty" | "failed");

/** A line that has run, and the stack that it leaves. */
export interface Beat {
  moment: Moment;
  /** How many frames the stack has. */
  height: number;
  /** The side that the newest is trying: 0 to 3 from the east, -1 before those and 4 after. */
  side: number;
}

export interface StackFrame {
  column: number;
  row: number;
  /** As in a `Beat`. */
  side: number;
}

type Board = Pick<Replay, "width" | "height" | "scene">;

export class LinePlayer {
  step = 0;
  private readonly board: Board;
  private readonly track: Track;
  private readonly wall: number;
  /** For each step, the walker's cell, and how many frames are below its own. */
  private readonly cells: Int32Array;
  private readonly depths: Int32Array;
  /** The cell of each frame at `step`. */
  private readonly stack: Int32Array;
  /** Those of `step`, and which of them is now. */
  private beats: Beat[];
  private played = 0;

  constructor(board: Board, track: Track, looks: typeof LOOKS) {
    this.board = board;
    this.track = track;
    this.wall = looks.wall;
    const walk = track.events.filter((event) => event & 4).map((event) => event >> 3);
    this.cells = new Int32Array(track.steps + 1);
    this.cells[0] = board.scene.indexOf(looks.start);
    this.cells.set(walk, 1);
    this.depths = new Int32Array(track.steps + 1);
    this.stack = this.cells.slice();
    for (let step = 1; step <= track.steps; step++) {
      const depth = this.depths[step - 1];
      const isBack = depth > 0 && this.cells[step] === this.stack[depth - 1];
      this.depths[step] = isBack ? depth - 1 : depth + 1;
      this.stack[this.depths[step]] = this.cells[step];
    }
    this.beats = this.beatsOf(0);
  }

  get beat(): Beat {
    return this.beats[this.played];
  }

  /** Whether the search knows by now if there is a way. */
  get isDecided(): boolean {
    return ["goal", "unwind", "solved", "empty", "failed"].includes(this.beat.moment);
  }

  /** Goes to the line that made a step. From the last step on, that is the line that decides. */
  seek(step: number): void {
    this.walkTo(Math.min(step, this.track.steps));
    const deciding = this.beats.findIndex(({ moment }) => moment === "goal" || moment === "failed");
    this.played = step > 0 ? Math.max(0, deciding) : 0;
  }

  /** Goes a line on or back, and returns whether there was one. */
  moveBy(lines: 1 | -1): boolean {
    if (this.beats[this.played + lines]) {
      this.played += lines;
      return true;
    }
    const step = this.step + lines;
    if (step < 0 || step > this.track.steps) return false;
    this.walkTo(step);
    this.played = lines > 0 ? 0 : this.beats.length - 1;
    return true;
  }

  /** How many frames there are. Calls return one by one from a goal, but a loop keeps its stack. */
  heightOf(solver: string): number {
    const { moment, height } = this.beat;
    const isKept = solver === "iterative" && (moment === "unwind" || moment === "solved");
    return isKept ? this.depths[this.step] + 1 : height;
  }

  /** The frame with `depth` others below it. */
  frameAt(depth: number): StackFrame {
    const { board: { width }, stack } = this;
    const cell = stack[depth];
    const isWalker = depth === this.depths[this.step];
    const ownSide = this.beat.height > depth ? this.beat.side : -1;
    const side = isWalker ? ownSide : this.sideTowards(cell, stack[depth + 1]);
    return { column: cell % width, row: Math.floor(cell / width), side };
  }

  /** The column and row on a frame's side, which may be outside the maze. */
  beside({ column, row, side }: StackFrame): { column: number; row: number } {
    return { column: column + [1, 0, -1, 0][side], row: row + [0, -1, 0, 1][side] };
  }

  /** A walk that is run backwards is a depth-first walk too, so one loop serves both ways. */
  private walkTo(step: number): void {
    if (step === this.step) return;
    const by = Math.sign(step - this.step);
    while (this.step !== step) {
      this.step += by;
      this.stack[this.depths[this.step]] = this.cells[this.step];
    }
    this.beats = this.beatsOf(step);
  }

  /** Upright steps come first, since in a maze of one column they too add 1 to the cell. */
  private sideTowards(from: number, to: number): number {
    if (Math.abs(to - from) === this.board.width) return to < from ? 1 : 3;
    return to > from ? 0 : 2;
  }

  /** From the line that brings the walker to its cell, up to the one that takes it away. */
  private beatsOf(step: number): Beat[] {
    const { cells, depths, track } = this;
    const cell = cells[step];
    const isLast = step === track.steps;
    const cameBack = step > 0 && depths[step] < depths[step - 1];
    const goesOn = !isLast && depths[step + 1] > depths[step];
    const beats: Beat[] = [];
    let height = depths[step] + 1;
    let side = cameBack ? this.sideTowards(cell, cells[step - 1]) : -1;
    const add = (...moments: Moment[]): void => {
      for (const moment of moments) beats.push({ moment, height, side });
    };

    if (cameBack) add("pop", "resume", "topAgain", "notGoalAgain", "markAgain");
    else if (step > 0) add("push", "enter", "loop", "top");
    else add("start", "loop", "top");
    if (isLast && !track.hasFailed) {
      add("goal");
      for (height--; height > 0; height--) add("unwind");
      add("solved");
      return beats;
    }
    if (!cameBack) add("notGoal", "mark");

    const freeSide = goesOn ? this.sideTowards(cell, cells[step + 1]) : 4;
    for (side++; side < freeSide; side++) add("side", "next", this.obstacleAt(cell, side));
    if (goesOn) add("side", "next", "free");
    else add("noSide", "deadEnd");
    height--;
    if (isLast) add("pop", "empty", "failed");
    return beats;
  }

  /** Why the search passed over a side. */
  private obstacleAt(cell: number, side: number): Moment {
    const { width, height, scene } = this.board;
    const frame = { column: cell % width, row: Math.floor(cell / width), side };
    const { column, row } = this.beside(frame);
    if (column < 0 || column >= width || row < 0 || row >= height) return "outside";
    return scene[row * width + column] === this.wall ? "wall" : "marked";
  }
}
