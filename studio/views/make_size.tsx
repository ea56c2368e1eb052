import type { VNode } from "preact";
import { grouped } from "../../core/messages/wording.ts";
import { roomsForAge } from "../../core/print/levels.ts";
import { Slider } from "../parts/controls.tsx";
import { AGES } from "../state/settings.ts";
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

/** Says why, where the maze has far more `rooms` than were asked for. */
export function SizeNote(
  { settings, rooms }: Pick<MakeProps, "settings"> & { rooms: number },
): VNode | null {
  if (settings.across > 0 || rooms < 1.5 * settings.rooms) return null;
  return (
    <p class="note">
      {settings.shape === "word"
        ? "A word needs more rooms than that to be read, so this maze is harder."
        : "This shape needs more rooms than that. Under Print it can have fewer, with its picture behind."}
    </p>
  );
}
