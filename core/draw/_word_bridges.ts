/** The lines along which a word's letters are joined. All is as if it were read from the left. @module */
import { type Box, boxAround, type Spot } from "../image/picture.ts";
import type { Polygons } from "../platform/geometry.ts";
import { areaOfRing, type Cut, type LetterInk } from "./_word_letters.ts";

/** A letter in its place. */
export interface Island {
  /** It is a run of joined Arabic letters, which is crossed from end to end. */
  isRun: boolean;
  box: Box;
  /** Where a bridge may end, so that its whole width is inside the letter. */
  core: Spot[][];
}

/** A little less than half, so that a stroke as wide as a bridge still has a core. */
const CORE_INSET = 0.46;

export function islandOf(
  { body, isRun = false }: LetterInk,
  { bridge }: Cut,
  { grown }: Polygons,
): Island {
  const core = grown(body, -CORE_INSET * bridge);
  return { isRun, box: boxAround(body.flat(), 0), core: core.length > 0 ? core : body };
}

/** The place of the core that is farthest to one side at a height, or else the nearest to that height. */
function landing({ core, isRun }: Island, y: number, side: 1 | -1): Spot {
  if (isRun) {
    return cheapest(core.flat(), (spot) => 0.3 * Math.abs(spot.y - y) - side * spot.x);
  }
  const crossings = core.flatMap((ring) =>
    ring.flatMap((to, at) => {
      const from = ring.at(at - 1)!;
      if (from.y > y === to.y > y) return [];
      return [{ x: from.x + (y - from.y) * (to.x - from.x) / (to.y - from.y), y }];
    })
  );
  const spots = crossings.length > 0 ? crossings : core.flat();
  return cheapest(spots, (spot) => Math.abs(spot.y - y) - 0.01 * side * spot.x);
}

function cheapest<Item>(items: Item[], costOf: (item: Item) => number): Item {
  return items.reduce((best, item) => costOf(item) < costOf(best) ? item : best);
}

export function bridgeLength([from, to]: Spot[]): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** A bridge keeps within this share of the letters' common height from its top or bottom. */
const BAND = 0.17;

/** A bridge moves a room inwards only if that makes it so much shorter. */
const WORTH_A_ROOM = 0.2;

/** The shortest bridge near the top or the bottom of what two letters have in common. */
export function bridgeBetween(from: Island, to: Island, isAtTop: boolean, { bridge }: Cut): Spot[] {
  const top = Math.round(Math.max(from.box.y, to.box.y));
  const bottom = Math.round(Math.min(...[from, to].map(({ box }) => box.y + box.height)));
  // Beside a small letter, a tall one has no height to spare.
  const unshared = Math.max(from.box.height, to.box.height) - (bottom - top);
  const insets = 1 + Math.floor(Math.max(0, BAND * (bottom - top) - unshared / 2));
  const choices = Array.from({ length: insets }, (_, inset) => {
    const y = isAtTop ? top + inset + bridge / 2 : bottom - inset - bridge / 2;
    const line = [landing(from, y, 1), landing(to, y, -1)];
    const slant = Math.abs(line[0].y - line[1].y);
    return { line, cost: bridgeLength(line) + WORTH_A_ROOM * inset + 10 * slant };
  });
  return cheapest(choices, ({ cost }) => cost).line;
}

/** Where the way comes into a line's first letter (`side` -1), or leaves its last. */
export function tipOf(island: Island, isAtTop: boolean, side: 1 | -1, cut: Cut): Spot {
  const { y, height } = island.box;
  const reach = cut.pen / 2;
  const tip = landing(island, isAtTop ? y + reach : y + height - reach, side);
  const inward = tip.x - side * (cut.stroke - cut.bridge) / 4;
  return { x: onRooms(inward, cut), y: tip.y };
}

/** The nearest place at which a bridge covers whole rooms. */
function onRooms(middle: number, { bridge }: Cut): number {
  return Math.round(middle - bridge / 2) + bridge / 2;
}

/** The bridges that join the separate pieces of one letter, each to the nearest larger one. */
export function linksWithin(rings: Spot[][], cut: Cut): Spot[][] {
  const pieces = rings.filter((ring) => areaOfRing(ring) > 0)
    .sort((a, b) => areaOfRing(b) - areaOfRing(a));
  return pieces.slice(1).map((piece, at) => {
    const { x, y, width, height } = boxAround(piece, 0);
    const middle = { x: x + width / 2, y: y + height / 2 };
    const larger = pieces.slice(0, at + 1).flat();
    const nearestTo = (place: Spot, spots: Spot[]): Spot =>
      cheapest(spots, (spot) => bridgeLength([spot, place]));
    const to = nearestTo(middle, larger);
    const isBeside = to.y > y && to.y < y + height;
    if (isBeside) {
      const from = nearestTo(to, piece);
      return [from, nearestTo(from, larger)];
    }
    const column = onRooms(middle.x, cut);
    return [{ x: column, y: middle.y }, { x: column, y: to.y }, to];
  });
}
