import type { VNode } from "preact";
import { roomsForAge } from "../../core/choices.ts";
import { grouped } from "../../core/messages/wording.ts";
import { Slider } from "../parts/controls.tsx";
import { AGES } from "../state/settings.ts";
import type { MakeProps } from "./make.tsx";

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
