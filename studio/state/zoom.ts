/** Which part of a sheet is in sight. Spots and lengths are shares of its frame, which the whole picture fills. @module */
import { clamped, type Spot } from "./points.ts";

/** The picture is `scale` times as large as its frame, and has its corner at `x`, `y`. */
export interface Zoom extends Spot {
  scale: number;
}

export const WHOLE: Zoom = { scale: 1, x: 0, y: 0 };

/** Enough to give a cell of the largest maze to play a fingertip's width on a phone. */
const MOST_SCALE = 24;

/** The size of the stage round the frame. An enlarged picture spreads over all of it. */
export type Room = Record<keyof Spot, number>;

/** What is followed stays this share of the room from its edge, so that one sees where it can go. */
const LOOK_AHEAD = 0.2;

/** Enlarged by `factor`, with what was at `from` now at `to`, as far as the picture fills the room. */
export function zoomed(zoom: Zoom, room: Room, factor: number, from: Spot, to = from): Zoom {
  const scale = clamped(zoom.scale * factor, 1, MOST_SCALE);
  const corner = (axis: keyof Spot): number => {
    const wanted = to[axis] - (from[axis] - zoom[axis]) * scale / zoom.scale;
    const centred = (1 - scale) / 2;
    const play = Math.max(0, scale - room[axis]) / 2;
    return clamped(wanted, centred - play, centred + play);
  };
  return { scale, x: corner("x"), y: corner("y") };
}

export function panned(zoom: Zoom, room: Room, by: Spot): Zoom {
  return zoomed(zoom, room, 1, { x: 0, y: 0 }, by);
}

/** Panned as little as brings a spot well into sight. */
export function showing(zoom: Zoom, room: Room, spot: Spot): Zoom {
  const inSight = (axis: keyof Spot): number => {
    const reach = (0.5 - LOOK_AHEAD) * room[axis];
    return clamped(spot[axis], 0.5 - reach, 0.5 + reach);
  };
  return zoomed(zoom, room, 1, spot, { x: inSight("x"), y: inSight("y") });
}
