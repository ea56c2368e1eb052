/** What is laid over a maze that is being walked. @module */
import { mdiFlagCheckered } from "@mdi/js";
import type { VNode } from "preact";
import { type Paint, PICTURE_SIDE } from "../../core/draw/pictures/paints.ts";
import { linesThrough } from "../../core/game/course.ts";
import type { CourseWalk } from "../../core/game/course_walk.ts";
import { Line } from "../parts/marks.tsx";
import type { Spot } from "../state/points.ts";

/** A halo has this radius in rooms, or this share of the maze's side, so that it can be found. */
const LEAST_HALO = 0.8;
const HALO_OF_WHOLE = 1 / 36;

interface Props {
  walk: CourseWalk;
  hint: number[];
  /** The finish's icon. Without one, it is a flag. */
  prize: Paint[];
}

export function Footsteps({ walk, hint, prize }: Props): VNode {
  const { course } = walk;
  const { spots, goals } = course;
  const { x, y } = spots[walk.at];
  const ahead = hint.includes(walk.at) ? hint.slice(hint.indexOf(walk.at)) : [];
  const halo = Math.max(LEAST_HALO, HALO_OF_WHOLE * Math.sqrt(spots.length));
  return (
    <g class={walk.arrived ? "arrived" : undefined}>
      {goals.map((goal) => <Finish key={goal} at={spots[goal]} {...{ halo, prize }} />)}
      {linesThrough(course, walk.trail).map((line, nth) => (
        <Line key={nth} class="trail" spots={line} />
      ))}
      <Line class="hint" spots={linesThrough(course, ahead).flat()} />
      <circle class="halo" cx={x} cy={y} r={halo} />
      <circle class="player" cx={x} cy={y} r="0.36" />
    </g>
  );
}

function Finish({ at, halo, prize }: { at: Spot; halo: number; prize: Paint[] }): VNode {
  return (
    <g class="finish" transform={`translate(${at.x} ${at.y})`}>
      <circle class="halo" r={halo} />
      {prize.length > 0
        ? (
          <g transform={`translate(-0.5 -0.5) scale(${1 / PICTURE_SIDE})`}>
            {prize.map(({ fill, path, evenOdd }, nth) => (
              <path key={nth} d={path} fill={fill} fill-rule={evenOdd ? "evenodd" : "nonzero"} />
            ))}
          </g>
        )
        : <path d={mdiFlagCheckered} transform={`translate(-0.5 -0.5) scale(${1 / 24})`} />}
    </g>
  );
}
