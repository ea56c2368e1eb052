import type { VNode } from "preact";
import { type Paint, PICTURE_SIDE } from "../../core/draw/pictures/paints.ts";

interface Props {
  path?: string;
  line?: string;
  paints?: Paint[];
}

/** A small picture beside words that say the same: in a square of 24, filled or as a line, or else an icon's colours. */
export function Glyph({ path, line, paints }: Props): VNode {
  if (paints) {
    return (
      <svg class="glyph painted" viewBox={`0 0 ${PICTURE_SIDE} ${PICTURE_SIDE}`} aria-hidden="true">
        {paints.map(({ fill, path, evenOdd }, nth) => (
          <path key={nth} d={path} fill={fill} fill-rule={evenOdd ? "evenodd" : "nonzero"} />
        ))}
      </svg>
    );
  }
  return (
    <svg class={line ? "glyph line" : "glyph"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path ?? line} />
    </svg>
  );
}
