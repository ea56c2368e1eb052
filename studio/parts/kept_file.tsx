import type { ComponentChildren, VNode } from "preact";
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
export function KeepButton(
  { kind, errand, onChange, children }: Omit<Props, "label" | "found"> & {
    children: ComponentChildren;
  },
): VNode {
  const onFile = (chosen: File): void =>
    errand.start(async () =>
      onChange(keep(await (kind === "font" ? taken(chosen) : redrawn(chosen, SHAPE_SIDE))))
    );
  const accept = kind === "font" ? ".ttf,.otf,.woff,.woff2" : "image/*";
  return <FileButton accept={accept} onFile={onFile}>{children}</FileButton>;
}

/** That button, with the name of what is kept and a way to remove it. */
export function KeptFile({ label, kind, found: { file }, errand, onChange }: Props): VNode {
  return (
    <fieldset>
      <legend>{label}{file && `: ${file.name}`}</legend>
      <div class="row">
        <KeepButton kind={kind} errand={errand} onChange={onChange}>Choose a {kind}</KeepButton>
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
