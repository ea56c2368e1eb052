/** Correcting how a file was read. @module */
import type { VNode } from "preact";
import { Fold, Menu, optionsOf, Tick, Words } from "../parts/controls.tsx";
import { LABELS } from "../words.ts";
import type { Preview } from "../work/hooks.ts";
import type { SolveProps } from "./props.ts";

const ALPHABETS = { "": "Unicode (UTF-8)", "latin1": "Western (latin1)", "utf-16le": "UTF-16" };

export function Corrections(
  { settings, change, shown }: SolveProps & { shown: NonNullable<Preview<"solution">["shown"]> },
): VNode {
  const { kind, swap } = shown.output;
  const { legend, invert } = shown.input.settings;
  // Until another reading is shown, the tick says what was asked for.
  const isSwapped = settings.invert === invert && settings.legend === legend
    ? swap?.isSwapped
    : settings.invert;
  return (
    <>
      <div>
        {kind === "picture" && (
          <Tick
            label="Show what was taken for walls"
            value={settings.walls}
            onChange={(walls) => change({ walls })}
          />
        )}
        {swap && (
          <Tick
            label={LABELS.invert}
            value={Boolean(isSwapped)}
            onChange={(value) => change(value === swap.isSwapped ? { legend, invert } : swap.patch)}
          />
        )}
      </div>
      {(settings.from || settings.to) && (
        <button
          type="button"
          onClick={() => change({ from: "", to: "", end: "" })}
        >
          Forget where I pointed
        </button>
      )}
    </>
  );
}

/** It unfolds for a text that is refused, and stays so when that has been helped. */
export function TextReading(
  { settings, change, isRefused }: SolveProps & { isRefused: boolean },
): VNode {
  return (
    <Fold title="How the text is read" opens={isRefused}>
      <Words
        label={LABELS.legend}
        example="wall=X,start=o,goal=x"
        value={settings.legend}
        onChange={(legend) => change({ legend }, true)}
      />
      <Menu
        label={LABELS.encoding}
        value={settings.encoding}
        options={optionsOf(ALPHABETS)}
        onChange={(encoding) => change({ encoding })}
      />
      <Words
        label={LABELS.costs}
        example="digits, or ~=4"
        value={settings.costs}
        onChange={(costs) => change({ costs }, true)}
      />
      <Words
        label={LABELS.level}
        example="2, or its name"
        value={settings.level}
        onChange={(level) => change({ level }, true)}
      />
      <Words
        label={LABELS.layer}
        example="in a map from Tiled or LDtk: Water,Houses"
        value={settings.layer}
        onChange={(layer) => change({ layer }, true)}
      />
      <Tick
        label={LABELS.keepMargin}
        value={settings.keepMargin}
        onChange={(keepMargin) => change({ keepMargin })}
      />
    </Fold>
  );
}
