/** Which part of a sheet is in sight. Spots and lengths are shares of the frame that it is seen in. @module */
import { clamped, type Spot } from "./points.ts";

/** The picture is `scale` times as large as its frame, and has its corner at `x`, `y`. */
export interface Zoom extends Spot {
  scale: number;
}

export const WHOLE: Zoom = { scale: 1, x: 0, y: 0 };

/** Enough to give a cell of the largest maze to play a fingertip's width on a phone. */
const MOST_SCALE = 24;

/** What is followed stays this far from the frame, so that one sees where it can go. */
const LOOK_AHEAD = 0.2;

/** Enlarged by `factor`, with what was at `from` now at `to`, as far as the picture fills the frame. */
export function zoomed(zoom: Zoom, factor: number, from: Spot, to = from): Zoom {
  const scale = clamped(zoom.scale * factor, 1, MOST_SCALE);
  const corner = (axis: keyof Spot): number =>
    clamped(to[axis] - (from[axis] - zoom[axis]) * scale / zoom.scale, 1 - scale, 0);
  return { scale, x: corner("x"), y: corner("y") };
}

export function panned(zoom: Zoom, by: Spot): Zoom {
  return zoomed(zoom, 1, { x: 0, y: 0 }, by);
}

/** Panned as little as brings a spot well into sight. */
export function showing(zoom: Zoom, spot: Spot): Zoom {
  const [x, y] = [spot.x, spot.y].map((share) => clamped(share, LOOK_AHEAD, 1 - LOOK_AHEAD));
  return zoomed(zoom, 1, spot, { x, y });
}
