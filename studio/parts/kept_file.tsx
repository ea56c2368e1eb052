import type { VNode } from "preact";
import { type Found, keep } from "../state/kept.ts";
import { redrawn, SHAPE_SIDE, taken } from "../work/files.ts";
import type { Errand } from "../work/hooks.ts";
import { FileButton } from "./controls.tsx";

interface Props {
  label: string;
  kind: "picture" | "font";
  found: Found;
  errand: Errand;
  /** The id is empty when the file is taken away. */
  onChange(id: string): void;
}

/** Chooses a picture for a shape, or a font, and keeps it in the browser. */
export function KeptFile({ label, kind, found: { file }, errand, onChange }: Props): VNode {
  const onFile = (chosen: File): void =>
    errand.start(async () =>
      onChange(keep(await (kind === "font" ? taken(chosen) : redrawn(chosen, SHAPE_SIDE))))
    );
  return (
    <fieldset>
      <legend>{label}{file && `: ${file.name}`}</legend>
      <div class="row">
        <FileButton accept={kind === "font" ? ".ttf,.otf,.woff,.woff2" : "image/*"} onFile={onFile}>
          Choose a {kind}
        </FileButton>
        {file && <button type="button" onClick={() => onChange("")}>Remove the {kind}</button>}
      </div>
    </fieldset>
  );
}

/** What to say where an address names a file that is not here. */
export function lostNotes(files: Record<string, Found>): string[] {
  return Object.keys(files).filter((what) => files[what].isLost).map((what) =>
    `A link cannot carry a ${what}, and this browser does not have it. Choose the ${what} again`
  );
}
