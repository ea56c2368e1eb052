/** The field that one draws on, with the solvers' routes over it. @module */
import { mdiAlphaFCircle, mdiAlphaSCircle, mdiEraser, mdiGrain, mdiWall, mdiWaves } from "@mdi/js";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { distanceOf } from "../../core/rooms/plane.ts";
import type { SolverName } from "../../mod.ts";
import type { Option } from "../parts/controls.tsx";
import { Cells, Line, Pin } from "../parts/marks.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { type Field, fieldOf, isFree, painted, within } from "../state/ground.ts";
import { middle, pointText, type Spot } from "../state/points.ts";
import { cellsBetween } from "../state/rows.ts";
import { GROUND, PRICES, type Settings } from "../state/settings.ts";
import type { Run } from "../worker/explore.ts";
import type { Editing } from "./explore_editing.ts";

const ENDS = ["from", "to"] as const;
type End = typeof ENDS[number];
export type Tool = keyof typeof GROUND | End;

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

/** A drawing tool takes hold of an end only this near to its middle, in cells. */
const GRIP = 0.8;

const PIN_RADIUS = 0.62;

/** On a large field, a pin's letter needs this share of the side to be read. */
const LETTER_OF_WHOLE = 1 / 50;

export function useField(settings: Settings["explore"]): Field {
  const { field, side, size, seed, from, to } = settings;
  return useMemo(() => fieldOf(settings), [field, side, size, seed, from, to]);
}

interface Props {
  field: Field;
  tool: Tool;
  runs: Run[];
  /** The run whose search is shown. */
  watched?: Run;
  editing: Editing;
}

export function FieldSheet({ field, tool, runs, watched, editing }: Props): VNode {
  const side = field.rows.length;
  const held = useRef<Tool>(undefined);

  const onPoint = (spot: Spot, before?: Spot): void => {
    const isUnder = (end: End): boolean => distanceOf(middle(field[end]), spot) < GRIP;
    held.current ??= ENDS.find((end) => !before && isUnder(end)) ?? tool;
    const cell = within(spot, side);
    if (held.current === "from" || held.current === "to") {
      if (isFree(field, cell)) editing.stroke({ [held.current]: pointText(cell) });
      return;
    }
    const cells = cellsBetween(within(before ?? spot, side), cell);
    editing.stroke({ field: painted(field, cells, GROUND[held.current]) });
  };
  const letGo = (isKept: boolean): void => {
    held.current = undefined;
    editing.endStroke(isKept);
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
      <EndPin end="start" cell={field.from} side={side} />
      <EndPin end="goal" cell={field.to} side={side} />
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
        onRelease: () => letGo(true),
        onCancel: () => letGo(false),
        cursor: { x: 0, y: 0, width: side, height: side, step: 1 },
      }}
    >
      <Cells side={side} colourAt={colourAt} />
    </Sheet>
  );
}

/** Where a readable pin would cover other cells, it is faint, round one of the true size. */
function EndPin({ end, cell, side }: { end: "start" | "goal"; cell: Spot; side: number }): VNode {
  const readable = LETTER_OF_WHOLE * side;
  const at = middle(cell);
  if (readable <= PIN_RADIUS) return <Pin {...{ end, at }} radius={PIN_RADIUS} />;
  return (
    <>
      <Pin {...{ end, at }} radius={PIN_RADIUS} />
      <g class="faint">
        <Pin {...{ end, at }} radius={readable} />
      </g>
    </>
  );
}
