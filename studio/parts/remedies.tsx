import type { VNode } from "preact";
import { LABELS } from "../words.ts";
import type { Errand } from "../work/hooks.ts";
import { KeepButton } from "./kept_file.tsx";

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
  return (
    <>
      {needsFont && (
        <KeepButton kind="font" errand={errand} onChange={onFont}>{LABELS.font}</KeepButton>
      )}
      {(shown || !needsFont) && (
        <button type="button" onClick={onUndo}>{shown ? "Undo" : "Start afresh"}</button>
      )}
    </>
  );
}
