import type { ComponentChildren, VNode } from "preact";
import { type Found, keep, type Kept } from "../state/kept.ts";
import { redrawn, SHAPE_SIDE, taken } from "../work/files.ts";
import type { Errand } from "../work/hooks.ts";
import { FileButton } from "./controls.tsx";

/** 12 inches at 300 ppi, and within the largest canvas that iOS allows. */
const COVER_SIDE = 3600;

interface Kind {
  noun: string;
  accept: string;
  read(file: File): Promise<Kept>;
}

const KINDS = {
  // The library finds the ground that shows a shape, which for a white one is not white.
  picture: {
    noun: "picture",
    accept: "image/*",
    read: (file) => redrawn(file, SHAPE_SIDE, { ground: "transparent" }),
  },
  // An enlarged photo would pass for one that is sharp enough to print.
  cover: {
    noun: "cover picture",
    accept: "image/*",
    read: (file) => redrawn(file, COVER_SIDE, { mayEnlarge: file.type === "image/svg+xml" }),
  },
  font: { noun: "font", accept: ".ttf,.otf,.woff,.woff2", read: taken },
  front: { noun: "PDF for the front", accept: ".pdf", read: taken },
  back: { noun: "PDF for the back", accept: ".pdf", read: taken },
} satisfies Record<string, Kind>;

interface Props {
  label: string;
  kind: keyof typeof KINDS;
  found: Found;
  errand: Errand;
  /** The id is empty when the file is taken away. */
  onChange(id: string): void;
}

/** Chooses a file, and keeps it in the browser. */
export function KeepButton(
  { kind, errand, onChange, takesMany, children }: Omit<Props, "label" | "found"> & {
    takesMany?: boolean;
    children: ComponentChildren;
  },
): VNode {
  const { accept, read } = KINDS[kind];
  const onFile = (chosen: File): void =>
    errand.start(async () => onChange(keep(await read(chosen))));
  return <FileButton accept={accept} takesMany={takesMany} onFile={onFile}>{children}</FileButton>;
}

/** That button, with the name of what is kept and a way to remove it. */
export function KeptFile({ label, kind, found: { file, isLost }, errand, onChange }: Props): VNode {
  const { noun } = KINDS[kind];
  return (
    <fieldset>
      <legend>{label}{file && `: ${file.name}`}</legend>
      <div class="row">
        <KeepButton kind={kind} errand={errand} onChange={onChange}>Choose a {noun}</KeepButton>
        {(file || isLost) && (
          <button type="button" onClick={() => onChange("")}>Remove the {noun}</button>
        )}
      </div>
    </fieldset>
  );
}

/** What to say where an address names a file that is not here. */
export function lostNotes(files: Record<string, Found | undefined>): string[] {
  return Object.keys(files).filter((what) => files[what]?.isLost).map((what) =>
    `A link cannot carry a ${what}, and this browser does not have it. Choose the ${what} again`
  );
}
