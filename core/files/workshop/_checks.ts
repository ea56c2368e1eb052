/** What can be cut or printed. @module */
import { type EncodeOptions, WORKSHOP_OPTIONS } from "../../draw/design.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import type { Spelling } from "../../messages/spelling.ts";
import { counted, grouped } from "../../messages/wording.ts";
import type { GridName } from "../../rooms/tiling.ts";

export const MOST_MADE_ROOMS = 250_000;

/** From a thin line of a printer to a wall of a garden. */
const MILLIMETRES = { least: 0.1, most: 2000 };

export function checkMillimetres(options: EncodeOptions, spell: Spelling): void {
  const { least, most } = MILLIMETRES;
  for (const name of WORKSHOP_OPTIONS) {
    const length = options[name];
    if (length === undefined || length >= least && length <= most) continue;
    throw new RangeError(
      `${spell(name)} is ${length}, expected millimetres from ${least} to ${grouped(most)}`,
    );
  }
}

export function checkMakeable(grid: GridName, rooms: number): void {
  if (grid === "weave") {
    throw new RangeError(
      "A weave cannot be cut or printed, since its passages cross\nChoose another grid",
    );
  }
  if (rooms <= MOST_MADE_ROOMS) return;
  throw new MazeFormatError(
    `${counted(rooms, "room")} are past the limit of ${
      grouped(MOST_MADE_ROOMS)
    } for a solid or a cut`,
  );
}
