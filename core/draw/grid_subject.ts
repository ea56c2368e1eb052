/** How an ordinary maze looks. Cells are centred on whole coordinates. @module */
import { findGapPair } from "../grid/border_gaps.ts";
import {
  EAST,
  EDGE,
  EMPTY,
  exitsOf,
  Grid,
  hasDirection,
  isOpen,
  NORTH,
  OFFSETS,
  opposite,
  PATH,
  SOUTH,
  VISITED,
  WALL,
  WEST,
} from "../grid/grid.ts";
import { findMarks } from "../grid/marks.ts";
import type { Spot } from "../image/picture.ts";
import {
  type Doorway,
  iconSide,
  markerItems,
  markerSize,
  outside,
  routeColour,
  withMargin,
} from "./_markers.ts";
import { routeLinks } from "./_route_links.ts";
import { COLORS, type EncodeOptions, ROUTE, THIN_WALL } from "./design.ts";
import type { Item, Rgb, Stroke, Style, Subject } from "./figure.ts";
import type { Icon, Icons } from "./icons.ts";

/** East, south, south-west and south-east: a run is drawn once, from its first cell. */
const ONWARDS = [EAST, SOUTH, 4 + WEST, 4 + SOUTH];

export function gridSubject(
  original: Grid,
  { style: look, visited }: EncodeOptions,
  icons: Icons = {},
): Subject {
  const thin = look === "lines";
  const grid = thin ? withSingleBorder(original) : original;
  const { width, height, cells, stride, steps } = grid;
  const { starts, goals, path } = findMarks(grid);
  const is = (cell: number) => (at: number): boolean => cells[at] === cell;
  const isWall = is(WALL);
  const box = { x: -0.5, y: -0.5, width, height };
  const size = markerSize(box, thin ? 2 : 1.4, Boolean(icons.start ?? icons.goal));
  const [start] = starts;
  const [goal] = goals;
  const gaps = start === undefined && goal === undefined ? findGapPair(grid) ?? [] : [];
  const doorways = [start ?? gaps[0], goal ?? gaps[1]].map((at) =>
    at === undefined ? undefined : doorwayAt(grid, at, thin)
  );
  const insideIcon = (drawing?: Icon): Doorway["icon"] =>
    drawing && { drawing, side: thin ? 1.45 : 0.9 };
  [icons.start, icons.goal].forEach((drawing, at) => {
    const doorway = doorways[at];
    if (!drawing || !doorway) return;
    doorway.icon = doorway.opening ? { drawing, side: iconSide(box) } : insideIcon(drawing);
  });
  const known = doorways.filter((doorway) => doorway !== undefined);

  function* items(style: Style): Generator<Item> {
    const solid = (colour: Rgb, strokes: Iterable<Stroke>, width = 1): Item => ({
      kind: "lines",
      colour,
      width,
      square: true,
      strokes,
    });
    if (visited) {
      yield solid(style.mono ? [225, 225, 225] : COLORS.visited, blocks(grid, is(VISITED)));
    }
    if (thin) {
      yield solid(
        COLORS.wall,
        blocks(grid, (at) => [0, 1, stride, stride + 1].every((step) => isWall(at + step)), 0.5),
      );
      const joined = (at: number, direction: number): boolean =>
        direction < 4 && isWall(at) && isWall(at + steps[direction]);
      yield solid(
        COLORS.wall,
        runs(
          grid,
          joined,
          (at) => isWall(at) && steps.subarray(0, 4).every((step) => !isWall(at + step)),
        ),
        style.wall,
      );
    } else yield solid(COLORS.wall, blocks(grid, isWall));

    const links = routeLinks(grid);
    const pen = {
      kind: "lines",
      colour: routeColour(style),
      width: Math.max(ROUTE, style.finest),
    } as const;
    yield {
      ...pen,
      strokes: runs(
        grid,
        (at, direction) => hasDirection(links[at], direction),
        (at) => cells[at] === PATH && links[at] === 0,
      ),
    };
    if (path > 0) {
      yield {
        ...pen,
        strokes: known.flatMap(({ x, y, opening }) =>
          opening ? [[{ x, y }, outside(opening, 0.2)]] : []
        ),
      };
    }
    for (
      const [role, places, doorway] of [["start", starts, doorways[0]], [
        "goal",
        goals,
        doorways[1],
      ]] as const
    ) {
      const showsAtDoorway = doorway?.icon || style.markers !== "dots";
      if (places.length === 0 && doorway && showsAtDoorway) {
        yield* markerItems(doorway, role, style, size, 1);
      }
      for (const at of places) {
        yield* markerItems(
          places.length === 1 ? doorway! : { ...spotOf(grid, at), icon: insideIcon(icons[role]) },
          role,
          style,
          size,
          thin ? 1.4 : 0.88,
        );
      }
    }
  }
  const name = `${path > 0 ? "Answer key" : "Maze"}, ${original.width} by ${original.height}`;
  return {
    name,
    wall: THIN_WALL,
    markers: "dots",
    corridor: path > 0 ? undefined : thin ? 2 : 1,
    box: (markers) => withMargin(box, known, markers, size, 1),
    items,
  };
}

/** A maze of an even size has its top or its right wall twice. As thin walls, two would make a slab. */
export function withSingleBorder(grid: Grid): Grid {
  const { width, height } = grid;
  const rows = Array.from({ length: height }, (_, row) => row);
  const repeats = (outer: number[], inner: number[]): boolean =>
    outer.every((cell, at) =>
      (cell === WALL) === (inner[at] === WALL) && (cell === WALL || cell === EMPTY)
    ) && outer.filter(isOpen).length <= 1;
  const column = (at: number): number[] => rows.map((row) => grid.cells[grid.index(at, row)]);
  const mayBeDoubled = (length: number): boolean => length % 2 === 0 && length > 3;
  const top = mayBeDoubled(height) && repeats([...grid.row(0)], [...grid.row(1)]) ? 1 : 0;
  const right = mayBeDoubled(width) && repeats(column(width - 1), column(width - 2)) ? 1 : 0;
  if (top + right === 0) return grid;
  const single = Grid.filled(width - right, height - top, EMPTY);
  for (let row = top; row < height; row++) {
    single.row(row - top).set(grid.row(row).subarray(0, width - right));
  }
  return single;
}

function spotOf(grid: Grid, at: number): Spot {
  return { x: grid.columnOf(at), y: grid.rowOf(at) };
}

/** An end opens to the outside if it is in the border, or beside a gap there. */
function doorwayAt(grid: Grid, at: number, thin: boolean): Doorway {
  const { cells, steps } = grid;
  const spot = spotOf(grid, at);
  for (let reach = 1; reach <= 3; reach++) {
    for (const direction of [NORTH, SOUTH, WEST, EAST]) {
      let clear = 1;
      while (clear < reach && cells[at + clear * steps[direction]] === EMPTY) clear++;
      if (clear < reach || cells[at + reach * steps[direction]] !== EDGE) continue;
      const [outX, outY] = OFFSETS[direction];
      const depth = reach - (thin ? 1 : 0.5);
      if (exitsOf(grid, at + (reach - 1) * steps[direction]) > 1 && reach > 1) continue;
      return {
        ...spot,
        opening: { x: spot.x + depth * outX, y: spot.y + depth * outY, outX, outY },
      };
    }
  }
  return spot;
}

/** A stroke along each run of chosen cells in a row. With square caps, it fills them. */
function* blocks(grid: Grid, chosen: (at: number) => boolean, shift = 0): Generator<Stroke> {
  for (let at = 0; at < grid.cells.length; at++) {
    if (!chosen(at)) continue;
    const first = at;
    const x = grid.columnOf(at) + shift;
    const y = grid.rowOf(at) + shift;
    while (chosen(at + 1)) at++;
    yield at === first ? [{ x, y }] : [{ x, y }, { x: x + at - first, y }];
  }
}

/** A stroke along each straight run of joined cells, and a dot on each cell that is `alone`. */
function* runs(
  grid: Grid,
  joined: (at: number, direction: number) => boolean,
  alone: (at: number) => boolean,
): Generator<Stroke> {
  for (let at = grid.stride; at < grid.cells.length - grid.stride; at++) {
    if (alone(at)) yield [spotOf(grid, at)];
    for (const direction of ONWARDS) {
      if (!joined(at, direction) || joined(at, opposite(direction))) continue;
      let end = at + grid.steps[direction];
      while (joined(end, direction)) end += grid.steps[direction];
      yield [spotOf(grid, at), spotOf(grid, end)];
    }
  }
}
