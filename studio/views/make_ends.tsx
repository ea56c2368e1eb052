/** Choosing where a maze starts and finishes, and what stands there. @module */
import { mdiCancel, mdiTarget } from "@mdi/js";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PLACE_NAMES } from "../../core/rooms/places.ts";
import { Fold, Menu, optionsOf } from "../parts/controls.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { IconPicker, useIcons } from "../parts/icon_picker.tsx";
import { spoken } from "../words.ts";
import type { MakeProps } from "./props.ts";

export type End = "start" | "goal";

interface Props extends MakeProps {
  /** The end that the next point on the maze will place. */
  aiming?: End;
  onAim(end?: End): void;
}

const MARKERS = { arrows: "Arrows", labels: "START and FINISH", dots: "Dots", none: "None" };

export function MakeEnds(props: Props): VNode {
  const { settings, change } = props;
  return (
    <Fold title="Start and finish">
      <EndChoices {...props} end="start" word="start" />
      <EndChoices {...props} end="goal" word="finish" />
      <Menu
        label="Signs"
        value={settings.markers}
        options={optionsOf(MARKERS)}
        onChange={(markers) => change({ markers })}
      />
    </Fold>
  );
}

function EndChoices(
  { settings, change, aiming, onAim, end, word }: Props & { end: End; word: string },
): VNode {
  const [isPicking, setPicking] = useState(false);
  const paintsOf = useIcons();
  const icon = settings[`${end}Icon`];
  const place = settings[end];
  const other = settings[end === "start" ? "goal" : "start"];
  const places = [
    { name: "", words: "Automatic" },
    ...PLACE_NAMES.map((name) => ({ name, words: spoken(name), isBarred: name === other })),
    ...place.includes("%") ? [{ name: place, words: "As pointed" }] : [],
  ];
  const aim = (): void => {
    onAim(aiming === end ? undefined : end);
    setTimeout(() => document.querySelector<HTMLElement>(".stage .points")?.focus());
  };
  return (
    <div class="end">
      <Menu
        label={spoken(word)}
        value={place}
        options={places}
        onChange={(text) => change({ [end]: text })}
      />
      <button
        type="button"
        aria-label={`Point at the ${word}`}
        aria-pressed={aiming === end}
        onClick={aim}
      >
        <Glyph path={mdiTarget} />Point
      </button>
      <button
        type="button"
        aria-label={`Icon at the ${word}: ${icon || "none"}`}
        aria-haspopup="dialog"
        onClick={() => setPicking(true)}
      >
        <Glyph path={mdiCancel} paints={icon ? paintsOf(icon) : undefined} />Icon
      </button>
      {isPicking && (
        <IconPicker
          title={`What stands at the ${word}?`}
          value={icon}
          others={[{ name: "", words: "Nothing", path: mdiCancel }]}
          onChange={(name) => change({ [`${end}Icon`]: name })}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
