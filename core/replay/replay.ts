/** What a replay is: the one trace of events that the terminal, the page and the GIF all play. @module */
import type { Origin } from "../grid/coordinates.ts";

/**
 * How a cell looks. The first four are what an event can make it. From `shades` up to
 * `count` it is `done`, by when. From `dear` on it is floor, by its price.
 */
export const LOOKS = {
  wall: 0,
  active: 1,
  done: 2,
  route: 3,
  floor: 4,
  start: 5,
  goal: 6,
  walker: 7,
  shades: 8,
  count: 28,
  dear: 28,
};

/** Floor that costs more than the cheapest, from a little more to the most. */
export const DEAR_COLOURS: number[] = [0xecdfc4, 0xd3b888, 0xad8a52];

/** A colour, as 0xRRGGBB, for each look. The ends are as on paper, and visited cells go from pale to deep lilac. */
export const REPLAY_COLOURS: number[] = [
  0x2b2d42,
  0xffb000,
  0xffffff,
  0xd81b3c,
  0xffffff,
  0x0072b2,
  0x009e73,
  0xff2bd6,
  ...Array.from(
    { length: LOOKS.count - LOOKS.shades },
    (_, shade) => (0xe6 - 3 * shade) << 16 | (0xe4 - 4 * shade) << 8 | 0xf4 - shade,
  ),
  ...DEAR_COLOURS,
];

/** One algorithm's run. */
export interface Track {
  name: string;
  /** What its active cells are, if they are worth counting. */
  holds?: "stack" | "queue" | "trail";
  /** Each is `cell << 3 | isStep << 2 | look`. A step brings the events up to the next with it. */
  events: Int32Array;
  steps: number;
  /** How it ended, in a few words. */
  ending: string;
  /** It is a search that reached no goal. */
  hasFailed?: boolean;
}

export interface Replay {
  width: number;
  height: number;
  /** The look of each cell, in reading order, before the first step. */
  scene: Uint8Array;
  tracks: Track[];
  /** Where (0, 0) is, for the points that a page names. */
  origin?: Origin;
}

/** Steps a second: the longest run takes ten seconds, unless that is too slow to watch. */
export function usualSpeed({ tracks }: Replay): number {
  return Math.max(8, Math.round(Math.max(...tracks.map(({ steps }) => steps)) / 10));
}
