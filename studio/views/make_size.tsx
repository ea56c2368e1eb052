import type { VNode } from "preact";
import { grouped } from "../../core/messages/wording.ts";
import { roomsForAge } from "../../core/print/levels.ts";
import { isOutlined } from "../../core/rooms/tiling.ts";
import { Slider } from "../parts/controls.tsx";
import { AGES } from "../state/settings.ts";
import { GRID_WORDS } from "../words.ts";
import type { PuzzleView } from "../worker/make.ts";
import type { MakeProps } from "./props.ts";

const SIZES = [...AGES.map(roomsForAge), 2000, 2600, 3400, 5000];

/** It stops at each age, and then at a few sizes for adults. */
export function SizeSlider({ settings: { rooms, across }, change }: MakeProps): VNode {
  const age = AGES.find((age) => roomsForAge(age) === rooms);
  const byRooms = age ? `for age ${age}` : `about ${grouped(rooms)} rooms`;
  return (
    <Slider
      label="Size"
      steps={SIZES}
      value={rooms}
      reading={across > 0 ? `${across} rooms across` : byRooms}
      onChange={(rooms) => change({ rooms, across: 0 }, true)}
    />
  );
}

/** Says why, where the maze is far larger than was asked for. */
export function SizeNote(
  { settings, made }: Pick<MakeProps, "settings"> & { made: Pick<PuzzleView, "rooms" | "width"> },
): VNode | null {
  const { across, rooms, shape, grid } = settings;
  if (across > 0) {
    if (made.width === across) return null;
    return <p class="note">{across} across holds no maze, so this one has {made.width}.</p>;
  }
  if (made.rooms < 1.5 * rooms) return null;
  const advice = isOutlined(grid) ? "" : ` With “${GRID_WORDS.fitted}” it can have fewer.`;
  return (
    <p class="note">
      {shape === "word"
        ? "A word needs more rooms than that to be read, so this maze is harder."
        : `This shape needs more rooms than that.${advice}`}
    </p>
  );
}
