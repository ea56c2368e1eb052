/** The colour under the walls of a puzzle that follows its outline. @module */
import type { Spot } from "../image/picture.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";
import { PASTELS } from "./design.ts";
import type { Item, Vertex } from "./figure.ts";

/** `picture` lies in a box of 1 by 1. Without one, the shape gets a plain colour. */
export function* tintItems({ tiling, size, open }: RoomGraph, picture: Item[]): Generator<Item> {
  if (!tiling.shape) return;
  if (picture.length === 0) {
    const colour = PASTELS[open.reduce((sum, sides) => sum + sides, size) % PASTELS.length];
    yield { kind: "fill", colour, outlines: tiling.shape.rings };
  }
  const place = ({ x, y }: Spot): Spot => ({ x: x * tiling.width, y: y * tiling.height });
  const placed = ({ via, controls, ...spot }: Vertex): Vertex => ({
    ...place(spot),
    via: via && place(via),
    controls: controls && [place(controls[0]), place(controls[1])],
  });
  for (const item of picture) {
    if (item.kind !== "fill") continue;
    yield { ...item, outlines: item.outlines.map((outline) => outline.map(placed)) };
  }
}
