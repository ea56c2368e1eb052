/** What `maze inspect` says. @module */
import type { MarkedPath } from "../../../core/measure/answer.ts";
import type { Inspection, PuzzleInspection } from "../../../core/measure/inspection.ts";
import { counted, grouped } from "../../../core/messages/wording.ts";

export function describe(inspection: Inspection | PuzzleInspection): string {
  const { perfect, shortest, turns, decisions, difficulty } = inspection;
  const isPuzzle = "rooms" in inspection;
  const size = isPuzzle
    ? counted(inspection.rooms, `${inspection.grid} room`)
    : `${inspection.width}x${inspection.height}`;
  const open = isPuzzle ? "" : `${counted(inspection.open, "open cell")}, `;
  const forks = [
    counted(inspection.deadEnds, "dead end"),
    counted(inspection.junctions, "junction"),
  ];
  const parts = [counted(inspection.regions, "region"), counted(inspection.loops, "loop")];
  const none = isPuzzle ? "none" : "none, or no start and goal";
  const lines = [
    `${size}, ${perfect ? "perfect" : "not perfect"}`,
    ...isPuzzle ? [[...forks, ...parts].join(", ")] : [open + forks.join(", "), parts.join(", ")],
    `shortest path: ${shortest === null ? none : counted(shortest, "move")}`,
  ];
  if (turns !== null) {
    lines.push(
      `${counted(turns, "turn")}, ${counted(decisions!, "decision")}, difficulty ${difficulty}`,
    );
  }
  if (!isPuzzle && inspection.marked) {
    lines.push(`marked path: ${verdict(inspection.marked, shortest)}`);
  }
  return lines.join("\n  ");
}

export function verdict({ valid, moves, reason }: MarkedPath, shortest: number | null): string {
  if (!valid) return `${valid === null ? "undecided" : "not valid"}: ${reason}`;
  if (shortest === null) return "valid: there is no path, and none is marked";
  const best = moves === shortest ? "the shortest" : `the shortest is ${grouped(shortest)}`;
  return `valid, ${counted(moves, "move")} (${best})`;
}
