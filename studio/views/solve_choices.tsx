/** Correcting how a file was read, and typing a maze. @module */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Fold, Menu, optionsOf, Tick, Words } from "../parts/controls.tsx";
import { LABELS } from "../words.ts";
import type { Solution } from "../worker/solve.ts";
import type { SolveProps } from "./props.ts";

const ALPHABETS = { "": "Unicode (UTF-8)", "latin1": "Western (latin1)", "utf-16le": "UTF-16" };

export function Corrections(
  { settings, change, solution: { kind } }: SolveProps & { solution: Solution },
): VNode | null {
  if (kind === "puzzle") return null;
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
        <Tick
          label={LABELS.invert}
          value={settings.invert}
          onChange={(invert) => change({ invert })}
        />
      </div>
      {(settings.from || settings.to) && (
        <button
          type="button"
          onClick={() => change({ from: "", to: "" })}
        >
          Forget where I pointed
        </button>
      )}
      {kind === "cells" && (
        <Fold title="How the text is read">
          <Words
            label={LABELS.legend}
            example="wall=X,start=o,goal=x"
            value={settings.legend}
            onChange={(legend) => change({ legend }, true)}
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
          <Tick
            label={LABELS.keepMargin}
            value={settings.keepMargin}
            onChange={(keepMargin) => change({ keepMargin })}
          />
          <Menu
            label={LABELS.encoding}
            value={settings.encoding}
            options={optionsOf(ALPHABETS)}
            onChange={(encoding) => change({ encoding })}
          />
        </Fold>
      )}
    </>
  );
}

const EXAMPLE = "#######\n#S  # #\n### # #\n#    G#\n#######";

export function Typed(
  { isFolded, onText }: { isFolded: boolean; onText(text: string): void },
): VNode {
  const [text, setText] = useState("");
  const controls = (
    <div class="typed">
      <Words
        label="A maze in text"
        lines={6}
        example={EXAMPLE}
        value={text}
        onChange={setText}
      />
      <button type="button" onClick={() => onText(text)}>Solve this text</button>
    </div>
  );
  return isFolded ? <Fold title="Type a maze">{controls}</Fold> : controls;
}
