import type { VNode } from "preact";

/** A small picture in a square of 24, beside words that say the same: filled, or drawn as a line. */
export function Glyph({ path, line }: { path?: string; line?: string }): VNode {
  return (
    <svg class={line ? "glyph line" : "glyph"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path ?? line} />
    </svg>
  );
}
