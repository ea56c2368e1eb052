/** Playing a track. The page carries this class's text, so it uses nothing from outside itself. @module */
import type { LOOKS, Track } from "./replay.ts";

export class Player {
  step = 0;
  /** The cell of the last step. */
  walker = 0;
  /** How many cells are on the stack or in the queue. */
  held = 0;
  readonly track: Track;
  private readonly scene: Uint8Array;
  private readonly names: typeof LOOKS;
  private readonly looks: Uint8Array;
  private played = 0;

  constructor(scene: Uint8Array, track: Track, names: typeof LOOKS) {
    this.track = track;
    this.scene = scene;
    this.names = names;
    this.looks = scene.slice();
    this.rewind();
    this.seek(0);
  }

  get isOver(): boolean {
    return this.step === this.track.steps;
  }

  /** Goes to a step, or to the last if there are fewer. */
  seek(step: number): void {
    const { looks, names, track: { events, steps } } = this;
    if (step < this.step) this.rewind();
    for (; this.played < events.length; this.played++) {
      const event = events[this.played];
      const cell = event >> 3;
      const look = event & 3;
      if (event & 4) {
        if (this.step >= step) break;
        this.step++;
        this.walker = cell;
      }
      if (looks[cell] === names.start || looks[cell] === names.goal) continue;
      if (look !== names.route) {
        const activeBefore = looks[cell] === names.active ? 1 : 0;
        const activeAfter = look === names.active ? 1 : 0;
        this.held += activeAfter - activeBefore;
      }
      const shade = Math.floor((names.count - names.shades) * this.step / (steps + 1));
      looks[cell] = look === names.done ? names.shades + shade : look;
    }
  }

  lookAt(cell: number): number {
    const isWalker = cell === this.walker && this.step > 0 && !this.isOver;
    return isWalker ? this.names.walker : this.looks[cell];
  }

  /** The counts so far, in words. */
  caption(): string {
    const { holds, ending } = this.track;
    const step = this.step.toLocaleString("en");
    if (this.isOver) return `${ending} at step ${step}`;
    return holds ? `step ${step}, ${holds} ${this.held.toLocaleString("en")}` : `step ${step}`;
  }

  private rewind(): void {
    this.looks.set(this.scene);
    this.step = 0;
    this.played = 0;
    this.held = 0;
    this.walker = Math.max(0, this.scene.indexOf(this.names.start));
  }
}
