import type { VNode } from "preact";
import { keep } from "../state/kept.ts";
import { LABELS } from "../words.ts";
import { taken } from "../work/files.ts";
import type { Errand } from "../work/hooks.ts";
import { FileButton } from "./controls.tsx";

interface Props {
  preview: { shown?: unknown; refusal?: Error };
  errand: Errand;
  /** Goes back to what was last shown, or to the beginning. */
  onUndo(): void;
  onFont(id: string): void;
}

/** The ways out of settings that were refused. */
export function Remedies({ preview: { shown, refusal }, errand, onUndo, onFont }: Props): VNode {
  const needsFont = refusal?.message.includes(LABELS.font);
  const onFile = (file: File): void => errand.start(async () => onFont(keep(await taken(file))));
  return (
    <>
      {needsFont && (
        <FileButton accept=".ttf,.otf,.woff,.woff2" onFile={onFile}>{LABELS.font}</FileButton>
      )}
      {(shown || !needsFont) && (
        <button type="button" onClick={onUndo}>{shown ? "Undo" : "Start afresh"}</button>
      )}
    </>
  );
}
