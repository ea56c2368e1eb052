import { PASTELS } from "../draw/design.ts";
import type { Item, Rgb } from "../draw/figure.ts";
import type { WordOutline } from "../draw/words.ts";

const LETTER_GREY: Rgb = [228, 228, 228];

/** The letters are filled and the bridges are not, so that the word reads at a glance. */
export function letterTints(
  { letters, punctuation }: WordOutline,
  isMono: boolean | undefined,
  pupil: number,
): Item[] {
  const shapes = [...letters.map(({ body, marks }) => [...body, ...marks]), punctuation];
  return shapes.filter(({ length }) => length > 0).map((outlines, at) => ({
    kind: "fill",
    colour: isMono ? LETTER_GREY : PASTELS[(pupil + at) % PASTELS.length],
    outlines,
  }));
}
