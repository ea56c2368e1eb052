/** What a printer of paperbacks asks for. The figures are Amazon KDP's. Lengths are in points. @module */
import { INCH, pageSize } from "../draw/paper.ts";
import type { Size } from "../image/picture.ts";

/** The paper of a book's pages, which sets the width of its spine. */
export type Paper = "white" | "cream";

export const BLEED = 0.125 * INCH;
export const BARCODE = { width: 2 * INCH, height: 1.2 * INCH, margin: 0.25 * INCH };
export const SPINE_TEXT = { fewestPages: 80, margin: 0.0625 * INCH };

const THICKNESS: Record<Paper, number> = { white: 0.002252 * INCH, cream: 0.0025 * INCH };
const FEWEST_PAGES = 24;

/** The first is for any size that is not listed. */
const MOST_PAGES = [
  { size: "6x9in", white: 828, cream: 776 },
  { size: "a4", white: 780, cream: 730 },
  { size: "letter", white: 590, cream: 550 },
];

export function spineWidth(pages: number, paper: Paper): number {
  return pages * THICKNESS[paper];
}

/** A note, if a book has too few pages or too many. */
export function bindingNotes(page: Size, pages: number, paper: Paper): string[] {
  const isThisSize = ({ size }: { size: string }): boolean => {
    const { width, height } = pageSize(size);
    return Math.hypot(width - page.width, height - page.height) < 1;
  };
  const most = (MOST_PAGES.find(isThisSize) ?? MOST_PAGES[0])[paper];
  const refusal = `Amazon KDP would refuse ${pages} pages`;
  if (pages < FEWEST_PAGES) return [`${refusal}: it needs at least ${FEWEST_PAGES}`];
  return pages > most
    ? [`${refusal}: it takes at most ${most} of this size on ${paper} paper`]
    : [];
}
