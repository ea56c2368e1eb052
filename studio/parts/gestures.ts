/** Tells strokes, taps, pans and pinches apart. Spots are pixels of the window. @module */
import { distanceOf } from "../../core/rooms/plane.ts";
import type { Spot } from "../state/points.ts";

export interface GestureListener {
  /** Whether one pointer draws. If not, it taps or pans. */
  drags: boolean;
  onStroke(spot: Spot, isFirst: boolean): void;
  onStrokeEnd(): void;
  /** A second finger came down. */
  onStrokeCancel(): void;
  onZoom(factor: number, from: Spot, to: Spot): void;
}

/** A finger that has moved less may be a tap, or the first of a pinch. */
const SLOP_PIXELS = 8;

function between(one: Spot, other: Spot): Spot {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

export function spotOf({ clientX, clientY }: MouseEvent): Spot {
  return { x: clientX, y: clientY };
}

export class Gestures {
  /** Where each pointer that is down was last heeded. */
  readonly #pointers = new Map<number, Spot>();
  #state: "undecided" | "stroke" | "zoom" = "undecided";

  constructor(public listener: GestureListener) {}

  get isUnderWay(): boolean {
    return this.#pointers.size > 0;
  }

  down(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (event.isPrimary) this.#pointers.clear();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, spotOf(event));
    if (this.#pointers.size > 1) {
      if (this.#state === "stroke") this.listener.onStrokeCancel();
      this.#state = "zoom";
      return;
    }
    this.#state = "undecided";
    if (this.listener.drags && event.pointerType !== "touch") this.#beginStroke(spotOf(event));
  }

  move(event: PointerEvent): void {
    const from = this.#pointers.get(event.pointerId);
    const to = spotOf(event);
    if (!from) return;
    if (this.#state === "undecided") {
      if (distanceOf(from, to) < SLOP_PIXELS) return;
      if (this.listener.drags) this.#beginStroke(from);
      else this.#state = "zoom";
    }
    this.#pointers.set(event.pointerId, to);
    if (this.#state === "stroke") return this.listener.onStroke(to, false);
    const other = [...this.#pointers.values()].find((spot) => spot !== to);
    if (!other) return this.listener.onZoom(1, from, to);
    const factor = Math.max(1, distanceOf(to, other)) / Math.max(1, distanceOf(from, other));
    this.listener.onZoom(factor, between(from, other), between(to, other));
  }

  /** For a pointer that is lifted, or that the browser takes over. */
  up(event: PointerEvent): void {
    const spot = this.#pointers.get(event.pointerId);
    if (!spot) return;
    this.#pointers.delete(event.pointerId);
    const isTap = this.#state === "undecided" && event.type === "pointerup";
    if (isTap && this.listener.drags) this.#beginStroke(spot);
    if (this.#state === "stroke") this.listener.onStrokeEnd();
  }

  /** Whether the click that follows the last gesture is a tap, and not the end of a pan. */
  get wasTap(): boolean {
    return this.#state === "undecided";
  }

  #beginStroke(spot: Spot): void {
    this.#state = "stroke";
    this.listener.onStroke(spot, true);
  }
}
