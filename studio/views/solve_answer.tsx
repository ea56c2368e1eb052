/** Showing what was found in a file. @module */
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Drawing } from "../parts/drawing.tsx";
import { Line, Pin } from "../parts/marks.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { parsePoint, type Spot } from "../state/points.ts";
import type { Settings } from "../state/settings.ts";
import { blobOf } from "../work/files.ts";
import type { Solution } from "../worker/solution.ts";

/** The ends move at once, though the way between them takes a moment. */
export function pointed(
  { from, to }: Settings["solve"],
  { start, goal }: Solution,
): Partial<Solution> {
  return { start: parsePoint(from) ?? start, goal: parsePoint(to) ?? goal };
}

/** So few cells are drawn sharp. More are smaller than pixels, where that would give stripes. */
const FEW_CELLS = 300;

/** The ring round a doubt is so many pins wide, and leaves what it is about in sight. */
const DOUBT_RADII = 3;

export function Answer(
  { solution, onPoint }: { solution: Solution; onPoint(spot: Spot): void },
): VNode {
  const { kind, drawing, start, goal, route, candidates = [], doubtAt } = solution;
  const image = "image" in drawing ? drawing.image : undefined;
  const source = useMemo(() => image && URL.createObjectURL(blobOf(image)), [image]);
  useEffect(() => () => source && URL.revokeObjectURL(source), [source]);
  if ("svg" in drawing) return <Drawing svg={drawing.svg} label="The maze and its answer" />;
  const { width, height } = drawing;
  const longer = Math.max(width, height);
  const radius = Math.max(longer / 55, 0.5);
  const step = kind === "cells" ? Math.ceil(longer / 200) : longer / 120;
  const isOnIt = ({ x, y }: Spot): boolean => x >= 0 && x < width && y >= 0 && y < height;
  const marks = (
    <>
      {route && <Line class="route" spots={route} />}
      {candidates.map(({ x, y }) => (
        <circle key={`${x},${y}`} class="candidate" cx={x} cy={y} r={radius} />
      ))}
      {doubtAt && <circle class="doubt" cx={doubtAt.x} cy={doubtAt.y} r={DOUBT_RADII * radius} />}
      <g class="steady" style={{ "--least": kind === "cells" ? 0.5 / radius : 0 }}>
        {start && <Pin end="start" at={start} radius={radius} />}
        {goal && <Pin end="goal" at={goal} radius={radius} />}
      </g>
    </>
  );
  return (
    <Sheet
      label="The maze and its answer"
      {...{ width, height, marks }}
      pointing={{
        onPoint: (spot) => isOnIt(spot) && onPoint(spot),
        isSingle: true,
        cursor: { x: 0, y: 0, width, height, step },
      }}
    >
      <img
        src={source}
        alt=""
        class={kind === "cells" && longer < FEW_CELLS ? "cells" : ""}
        draggable={false}
      />
    </Sheet>
  );
}
