import { mdiTrophy } from "@mdi/js";
import type { VNode } from "preact";
import { Glyph } from "../parts/glyph.tsx";

const PIECES = 60;

/** Its multiples spread evenly and never repeat, which is all the chance that confetti needs. */
const GOLDEN = 0.618034;

/** A win, over the stage for a few seconds. The line below the stage says it for a screen reader. */
export function Cheer({ words, praise }: { words: string; praise?: string }): VNode {
  const pieces = Array.from({ length: PIECES }, (_, nth) => ({
    "--across": nth / PIECES,
    "--chance": nth * GOLDEN % 1,
    "--hue": nth * 67,
  }));
  return (
    <div class="cheer" aria-hidden="true">
      {pieces.map((style, nth) => <i key={nth} style={style} />)}
      <p>
        <Glyph path={mdiTrophy} />
        <b>{words}</b>
        {praise}
      </p>
    </div>
  );
}
