/** What version 3 of a puzzle's JSON adds: the doors and the walls of rooms that have no common shape. @module */
import { boxAround, type Spot } from "../../image/picture.ts";
import { grouped } from "../../messages/wording.ts";
import { middleOf } from "../../rooms/cells.ts";
import {
  type FreeCell,
  freeTiling,
  MOST_OUTLINED_ROOMS,
  MOST_SIDES,
} from "../../rooms/outlined/free_tiling.ts";
import { distanceOf } from "../../rooms/plane.ts";
import { RoomGraph } from "../../rooms/room_graph.ts";
import type { GridName } from "../../rooms/tiling.ts";
import { damaged, isPair, pairAt } from "./_puzzle_fields.ts";

type Pairs = [number, number][];

interface OutlinedFields {
  doors: Pairs;
  facing: ([number, number] | null)[];
  outline: Pairs[];
  walls: Record<"outer" | "inner" | "faint", Pairs[]>;
}

/** Curves need finer steps than centres do. */
const PARTS = 1000;

export function outlinedFields(graph: RoomGraph, passages: Pairs): OutlinedFields {
  const { tiling } = graph;
  const doorOf = (room: number, side: number): ReturnType<typeof middleOf> =>
    middleOf(tiling.edge(room, side)!);
  const linesOf = (lines: Spot[][]): Pairs[] =>
    lines.map((line) => line.map((spot) => pairAt(spot, PARTS)));
  const { outer, inner, faint } = tiling.shape!.walls((room, side) => graph.isOpen(room, side));
  return {
    doors: passages.map(([room, other]) => pairAt(doorOf(room, graph.sideTo(room, other)))),
    facing: [graph.start, graph.goal].map(({ room, side }) => {
      const door = side === undefined ? undefined : doorOf(room, side);
      return door ? pairAt({ x: door.outX, y: door.outY }, PARTS) : null;
    }),
    outline: linesOf(tiling.shape!.rings),
    walls: { outer: linesOf(outer), inner: linesOf(inner), faint: linesOf(faint) },
  };
}

/** Rooms whose only sides are their passages and openings. Throws a `MazeFormatError` for a wrong field. */
export function outlinedRooms(
  grid: GridName,
  fields: Record<string, unknown>,
  rooms: Pairs,
  passages: Pairs,
): RoomGraph {
  const { size, doors, outline, walls } = fields;
  const isSize = isPair(size) && size.every((count) => Number.isInteger(count) && count > 0);
  if (!isSize || Math.max(rooms.length, size[0] * size[1]) > 2 * MOST_OUTLINED_ROOMS) {
    const most = grouped(MOST_OUTLINED_ROOMS);
    throw damaged(`"size" should be two whole numbers, for up to ${most} rooms`);
  }
  const spotOf = (pair: unknown, field: string): Spot => {
    const isNear = (value: number, axis: number): boolean =>
      Math.abs(value - size[axis] / 2) <= size[axis] / 2 + MARGIN;
    if (isPair(pair) && pair.every(isNear)) return { x: pair[0], y: pair[1] };
    throw damaged(`"${field}" should have only places [x, y] within the "size"`);
  };
  const linesIn = (lines: unknown, field: string): Spot[][] => {
    const isLine = (line: unknown): boolean => Array.isArray(line) && line.length > 1;
    if (!Array.isArray(lines) || !lines.every(isLine)) {
      throw damaged(`"${field}" should list lines`);
    }
    return lines.map((line: unknown[]) => line.map((pair) => spotOf(pair, field)));
  };

  const cells = rooms.map((pair): FreeCell => ({ centre: spotOf(pair, "rooms"), sides: [] }));
  const addSide = (room: number, beyond: number, middle: Spot, ahead: Spot): void => {
    const { sides } = cells[room];
    const isNew = beyond < 0 || beyond !== room && sides.every((side) => side.beyond !== beyond);
    if (!isNew || sides.length === MOST_SIDES || distanceOf(middle, ahead) === 0) {
      throw damaged(`room ${room} cannot have all of its doors`);
    }
    sides.push({ beyond, middle, ahead });
  };
  if (!Array.isArray(doors) || doors.length !== passages.length) {
    throw damaged('"doors" should have a place for each passage');
  }
  passages.forEach(([room, other], at) => {
    const middle = spotOf(doors[at], "doors");
    addSide(room, other, middle, cells[other].centre);
    addSide(other, room, middle, cells[room].centre);
  });
  [fields.start, fields.goal].forEach((room, at) => {
    const [opening, out] = [fields.openings, fields.facing].map((list) => Object(list)[at]);
    if (!opening || typeof room !== "number" || !cells[room]) return;
    if (!isPair(out)) throw damaged(`"facing" should have a direction for opening ${at}`);
    const middle = spotOf(opening, "openings");
    addSide(room, -1, middle, { x: middle.x + out[0], y: middle.y + out[1] });
  });

  const rings = linesIn(outline, "outline");
  const box = boxAround(rings.flat());
  if (!(box.width > 0 && box.height > 0)) throw damaged('"outline" should enclose the rooms');
  const [outer, inner, faint] = ["outer", "inner", "faint"].map((kind) =>
    linesIn(Object(walls)[kind], `walls.${kind}`)
  );
  const tiling = freeTiling(
    cells,
    { columns: size[0], rows: size[1], width: size[0], height: size[1] },
    { rings, walls: () => ({ outer, inner, faint }) },
  );
  return new RoomGraph(grid, tiling, Int32Array.from(cells.keys()));
}

/** A neck between two parts may stand out of the shape's box by less than this. */
const MARGIN = 2;
