/** The shapes that a set takes turns with: named ones, and one's own pictures. @module */
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { toggled } from "../parts/controls.tsx";
import { IconPicker } from "../parts/icon_picker.tsx";
import { KeepButton } from "../parts/kept_file.tsx";
import { FillTick } from "../parts/shared_choices.tsx";
import { listed } from "../state/fields.ts";
import type { Found } from "../state/kept.ts";
import { spoken } from "../words.ts";
import type { Errand } from "../work/hooks.ts";
import { PLAIN_SHAPES } from "./make_shape.tsx";
import type { PrintProps } from "./props.ts";

export function Shapes({ settings: { shapes }, change }: PrintProps): VNode {
  const [isPicking, setPicking] = useState(false);
  const toggle = (name: string): void => change({ shapes: toggled(shapes, name) });
  const add = (name: string): unknown => listed(shapes).includes(name) || toggle(name);
  return (
    <fieldset>
      <legend>Only these shapes</legend>
      <div class="row">
        {listed(shapes).map((name) => (
          <button
            key={name}
            type="button"
            aria-label={`Remove ${spoken(name)}`}
            onClick={() => toggle(name)}
          >
            {spoken(name)} ×
          </button>
        ))}
        <button type="button" aria-haspopup="dialog" onClick={() => setPicking(true)}>
          Add a shape
        </button>
      </div>
      {isPicking && (
        <IconPicker
          title="Add a shape"
          value=""
          others={PLAIN_SHAPES}
          isForShape
          onChange={add}
          onClose={() => setPicking(false)}
        />
      )}
    </fieldset>
  );
}

export function OwnShapes(
  { settings, change, pictures, errand }: PrintProps & { pictures: Found[]; errand: Errand },
): VNode {
  const { picture: ids, inverted } = settings;
  // Several files arrive before the next rendering.
  const latest = useRef(ids);
  latest.current = ids;
  const add = (id: string): void => {
    latest.current = toggled(latest.current, id);
    change({ picture: latest.current }, true);
  };
  const box = useRef<HTMLFieldSetElement>(null);
  const remove = (id: string): void => {
    const others = listed(inverted).filter((other) => other !== id);
    change({ picture: toggled(ids, id), inverted: others.join() });
    box.current!.querySelector<HTMLElement>(":scope > button")!.focus();
  };
  return (
    <fieldset ref={box}>
      <legend>Shapes of your own</legend>
      {listed(ids).map((id, at) => {
        const { file, isLost } = pictures[at];
        const name = file?.name ?? (isLost ? "A missing picture" : "…");
        return (
          <div key={id} class="own-shape">
            <span>{name}</span>
            <button
              type="button"
              aria-label={`Invert ${name}`}
              aria-pressed={listed(inverted).includes(id)}
              onClick={() => change({ inverted: toggled(inverted, id) })}
            >
              Invert
            </button>
            <button type="button" aria-label={`Remove ${name}`} onClick={() => remove(id)}>
              Remove
            </button>
          </div>
        );
      })}
      <KeepButton kind="picture" takesMany errand={errand} onChange={add}>Add pictures</KeepButton>
      {ids !== "" && <FillTick settings={settings} change={change} />}
    </fieldset>
  );
}
