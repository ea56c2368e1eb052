import { mdiPrinterOutline } from "@mdi/js";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pageSize } from "../../core/draw/paper.ts";
import { Glyph } from "../parts/glyph.tsx";

interface Props {
  paper: string;
  /** The stage has an older maze than the settings say. */
  isBehind: boolean;
  disabled: boolean;
}

/** Has the browser print the stage on the chosen paper, once the stage shows what is set. */
export function PrintButton({ paper, isBehind, disabled }: Props): VNode {
  const [isWanted, setWanted] = useState(false);
  useEffect(() => {
    if (!isWanted || isBehind) return;
    setWanted(false);
    if (!disabled) print();
  }, [isWanted, isBehind]);
  const { width, height } = pageSize(paper);
  return (
    <>
      <style>{`@page { size: ${width}pt ${height}pt; margin: 0.5in }`}</style>
      <button
        type="button"
        aria-label="Print this maze"
        disabled={disabled}
        onClick={() => setWanted(true)}
      >
        <Glyph path={mdiPrinterOutline} />Print
      </button>
    </>
  );
}
