/** The controls that Make and Print both have. @module */
import type { VNode } from "preact";
import type { Found } from "../state/kept.ts";
import type { Settings } from "../state/settings.ts";
import { LABELS, PAGE_WORDS } from "../words.ts";
import type { Errand } from "../work/hooks.ts";
import { Menu, optionsOf, Pick, Tick } from "./controls.tsx";
import { KeptFile } from "./kept_file.tsx";

interface Props<Key extends keyof Settings["make"]> {
  settings: Pick<Settings["make"], Key>;
  change(patch: Pick<Settings["make"], Key>): void;
}

export function PaperMenu({ settings, change }: Props<"page">): VNode {
  return (
    <Menu
      label={LABELS.page}
      value={settings.page}
      options={optionsOf(PAGE_WORDS)}
      onChange={(page) => change({ page })}
    />
  );
}

export function ColourPick(
  { isColour, onChange }: { isColour: boolean; onChange(isColour: boolean): void },
): VNode {
  return (
    <Pick
      label="Pictures"
      value={isColour ? "colour" : "lines"}
      options={optionsOf({ colour: "Colour", lines: "Line art" })}
      onChange={(name) => onChange(name === "colour")}
    />
  );
}

export function FillTick({ settings, change }: Props<"hollow">): VNode {
  return (
    <Tick
      label="Fill in an outline"
      value={!settings.hollow}
      onChange={(fills) => change({ hollow: !fills })}
    />
  );
}

export function FontFile(
  { font, errand, change }: Pick<Props<"font">, "change"> & { font: Found; errand: Errand },
): VNode {
  return (
    <KeptFile
      label={LABELS.font}
      kind="font"
      found={font}
      errand={errand}
      onChange={(font) => change({ font })}
    />
  );
}
