/** The answer to a maze of cells. @module */
import { distanceOf } from "../../core/rooms/plane.ts";
import type { GridContents } from "../../core/files/contents.ts";
import { endsMissing, standingDoubt } from "../../core/files/ends.ts";
import { oppositeReading } from "../../core/files/opposite_reading.ts";
import { contains, indexAt } from "../../core/grid/coordinates.ts";
import type { ChosenEndpoints } from "../../core/grid/endpoints.ts";
import { counted } from "../../core/messages/wording.ts";
import { loadSearch } from "../../core/solve/load_search.ts";
import { floored, middle, parsePoint, type Spot } from "../state/points.ts";
import { LONGEST_PLAYED, type Opened, readOptions, type SolveInput } from "./opening.ts";
import { commandLine, type Product, product } from "./products.ts";
import {
  type Answer,
  type AnswerFormat,
  type End,
  SCREEN_SIDE,
  type Solution,
} from "./solution.ts";
import { written } from "./written.ts";

const ROLES = { from: "start", to: "goal" } as const;
const ENDS: End[] = ["from", "to"];

export async function cellsAnswer(
  input: SolveInput,
  { contents, ends }: Opened & { kind: "cells" },
): Promise<Answer> {
  const { settings, file } = input;
  const { grid, notes, format } = contents;
  const { width, height } = grid;
  const fault = endsFault(contents, ends);
  const search = fault ? undefined : await loadSearch(contents, { ...ends, shortest: true });
  const found = search?.();
  const way = found?.way;
  const { start, goal } = found ?? ends;
  const fit = Math.max(width, height) > SCREEN_SIDE ? SCREEN_SIDE : undefined;
  const flags = { ...readOptions(settings), ...(ends.start || ends.goal) && ends, shortest: true };
  const picture = await written("answer.png", grid, { format: "png", fit });
  const wasMoved = (end: End): boolean => {
    const pointed = parsePoint(settings[end]);
    return pointed !== undefined && distanceOf(floored(pointed), ends[ROLES[end]]!) > 0;
  };
  const isMatrix = format === "matrix" || format === "json" && contents.meanings !== undefined;
  const files: Record<AnswerFormat, () => Promise<Product>> = {
    png: () => Promise.resolve(picture),
    text: () => written("answer.txt", grid, {}),
    listed: () => Promise.resolve(withRoute(input, way?.path() ?? [])),
  };
  return {
    solution: {
      kind: "cells",
      verdict: fault ? "unsure" : way ? "solved" : "no way",
      detail: way ? counted(way.moves, "move") : "",
      ...fault,
      notes,
      drawing: { image: picture, width, height },
      start: start && middle(start),
      goal: goal && middle(goal),
      moved: ENDS.filter(wasMoved),
      swap: swapOf(input, contents),
      isPlayable: Boolean(way?.moves) && Math.max(width, height) <= LONGEST_PLAYED,
      copyAs: contents.picture ? undefined : isMatrix ? "listed" : "text",
      commands: {
        lines: [
          commandLine("solve", file.name, { ...flags, fit, output: "answer.png" }),
          commandLine("solve", file.name, { ...flags, output: "answer.txt" }),
        ],
        inputs: [file],
      },
    },
    file: (wanted) => files[wanted](),
  };
}

/** Why there can be no search yet. */
export function endsFault(
  contents: GridContents,
  ends: ChosenEndpoints,
): Pick<Solution, "detail" | "missing" | "misplaced"> | undefined {
  const { grid } = contents;
  const isOffFloor = (spot?: Spot): boolean =>
    spot !== undefined && !(contains(grid, spot) && grid.isOpenAt(indexAt(grid, spot, "top-left")));
  const misplaced = ENDS.find((end) => isOffFloor(ends[ROLES[end]]));
  if (misplaced) return { misplaced, detail: "that was a wall, with no floor beside it" };
  if (ends.start && ends.goal && distanceOf(ends.start, ends.goal) === 0) {
    return { misplaced: "to", detail: "it cannot be where the start is" };
  }
  const lacking = endsMissing(contents, ends);
  const missing = ENDS.find((end) => lacking.includes(ROLES[end]));
  const doubt = standingDoubt(contents, ends);
  if (doubt) return { missing, detail: doubt.message.split("\n")[0] };
  return missing && { missing, detail: "the maze does not show both of its ends" };
}

/** The ends that were pointed at would be in the walls, so they are forgotten. */
function swapOf({ settings }: SolveInput, contents: GridContents): Solution["swap"] {
  const opposite = oppositeReading(contents, settings);
  return opposite && {
    isSwapped: opposite.isSwapped,
    patch: { ...opposite.options, from: "", to: "", end: "" },
  };
}

function withRoute({ settings, file }: SolveInput, route: Iterable<Spot>): Product {
  const text = new TextDecoder(settings.encoding || undefined).decode(file.buffer);
  const points = Array.from(route, ({ x, y }) => `[${y}, ${x}]`).join(", ");
  const heading = "The route as [row, column], counted from 0 at the top left:";
  return product("answer.txt", [`${text.trimEnd()}\n\n${heading}\n[${points}]\n`]);
}
