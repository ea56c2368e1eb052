/** The field that one draws on, with the solvers' routes over it. @module */
import { mdiAlphaFCircle, mdiAlphaSCircle, mdiEraser, mdiGrain, mdiWall, mdiWaves } from "@mdi/js";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { generateBetween } from "../../core/generate/grid_maze.ts";
import type { SolverName } from "../../mod.ts";
import type { Option } from "../parts/controls.tsx";
import { Cells, Line, Pin } from "../parts/marks.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { clamped, floored, middle, parsePoint, pointText, type Spot } from "../state/points.ts";
import { cellsBetween, packed, unpacked, withCells } from "../state/rows.ts";
import { GROUND, PRICES, type Settings } from "../state/settings.ts";
import type { Change } from "../state/use_session.ts";
import type { Run } from "../worker/explore.ts";

export type Tool = keyof typeof GROUND | "from" | "to";

export const TOOLS: Option<Tool>[] = [
  { name: "wall", words: "Wall", path: mdiWall },
  { name: "floor", words: "Erase", path: mdiEraser },
  { name: "sand", words: `Sand\n×${PRICES.sand}`, path: mdiGrain },
  { name: "water", words: `Water\n×${PRICES.water}`, path: mdiWaves },
  { name: "from", words: "Start", path: mdiAlphaSCircle },
  { name: "to", words: "Finish", path: mdiAlphaFCircle },
];

const ROUTE_COLOURS: Record<SolverName, string> = {
  "recursive": "#d55e00",
  "iterative": "#8a5a00",
  "bfs": "#0072b2",
  "astar": "#d81b6a",
  "dijkstra": "#00875f",
  "jps": "#7b3fe4",
  "wall-follower": "#667700",
  "tremaux": "#008c9e",
  "dead-end-filling": "#6b6b6b",
};

export const colourOf = (name: SolverName): string => ROUTE_COLOURS[name];

/** Each ground's colour, and the same where a solver has looked. */
const SHADES: Record<string, [number, number]> = {
  [GROUND.wall]: [0x2b2d42, 0x2b2d42],
  [GROUND.floor]: [0xffffff, 0xddd8f3],
  [GROUND.sand]: [0xf0d9a0, 0xd6bca4],
  [GROUND.water]: [0x8fd0f2, 0x86aeea],
};

/** A maze with this share of its dead ends opened has routes to choose between. */
const LOOPS = 0.6;

export interface Field {
  rows: string[];
  from: Spot;
  to: Spot;
  /** The rows with the ends in them. */
  marked: string[];
}

export function useField(settings: Settings["explore"]): Field {
  const { field, size, seed } = settings;
  const rows = useMemo(
    () =>
      unpacked(field, Object.values(GROUND).join("")) ??
        generateBetween({ width: size, height: size, seed, braid: LOOPS }).toString().replace(
          /[SG]/g,
          GROUND.floor,
        ).split("\n"),
    [field, size, seed],
  );
  const last = rows.length - 1;
  const [from, to] = [settings.from || `1,${last - 1}`, settings.to || `${last - 1},1`]
    .map((text) => within(parsePoint(text)!, last));
  return { rows, from, to, marked: withCells(withCells(rows, [from], "S"), [to], "G") };
}

function within({ x, y }: Spot, last: number): Spot {
  return floored({ x: clamped(x, 0, last), y: clamped(y, 0, last) });
}

interface Props {
  field: Field;
  tool: Tool;
  runs: Run[];
  /** The run whose search is shown. */
  watched?: Run;
  change: Change<"explore">;
}

export function FieldSheet({ field, tool, runs, watched, change }: Props): VNode {
  const side = field.rows.length;
  const radius = Math.max(0.62, side / 50);
  const held = useRef<Tool>(undefined);

  const onPoint = (spot: Spot, before?: Spot): void => {
    const isUnder = (end: "from" | "to"): boolean =>
      Math.hypot(middle(field[end]).x - spot.x, middle(field[end]).y - spot.y) < 1.3 * radius;
    held.current ??= (["from", "to"] as const).find((end) => !before && isUnder(end)) ?? tool;
    const cell = within(spot, side - 1);
    if (held.current === "from" || held.current === "to") {
      const isFree = !`${GROUND.wall}SG`.includes(field.marked[cell.y][cell.x]);
      if (isFree) change({ [held.current]: pointText(cell) }, true);
      return;
    }
    const stroke = cellsBetween(within(before ?? spot, side - 1), cell)
      .filter(({ x, y }) => !"SG".includes(field.marked[y][x]));
    change({ field: packed(withCells(field.rows, stroke, GROUND[held.current])) }, true);
  };
  const onRelease = (): void => {
    held.current = undefined;
    change({});
  };
  const colourAt = (x: number, y: number): number =>
    SHADES[field.rows[y][x]][+".P".includes(watched?.marked[y]?.[x] ?? "?")];
  // Routes that share a corridor lie side by side in it.
  const lane = 0.66 / Math.max(2, runs.length);
  const marks = (
    <>
      {runs.map(({ name, path }, at) => {
        const shift = 0.5 + lane * (at - (runs.length - 1) / 2);
        const style = { "stroke": colourOf(name), "stroke-width": Math.max(lane, side / 330) };
        return (
          <Line
            key={name}
            class="run"
            style={style}
            spots={path.map(({ x, y }) => ({ x: x + shift, y: y + shift }))}
          />
        );
      })}
      <Pin end="start" at={middle(field.from)} radius={radius} />
      <Pin end="goal" at={middle(field.to)} radius={radius} />
    </>
  );
  return (
    <Sheet
      label="The field"
      width={side}
      height={side}
      marks={marks}
      pointing={{
        drags: true,
        onPoint,
        onRelease,
        cursor: { x: 0, y: 0, width: side, height: side, step: 1 },
      }}
    >
      <Cells side={side} colourAt={colourAt} />
    </Sheet>
  );
}
