/** What a printer of paperbacks asks for. The figures are Amazon KDP's. Lengths are in points. @module */
import type { Part } from "../draw/figure.ts";
import { INCH, pageSize } from "../draw/paper.ts";
import type { Size } from "../image/picture.ts";

/** The paper of a book's pages, which sets the width of its spine. */
export type Paper = "white" | "cream";

export const BLEED = 0.125 * INCH;
export const BARCODE = { width: 2 * INCH, height: 1.2 * INCH, margin: 0.25 * INCH };
export const SPINE_TEXT = { smallest: 7, margin: 0.0625 * INCH };

const THICKNESS: Record<Paper, number> = { white: 0.002252 * INCH, cream: 0.0025 * INCH };
const FEWEST_PAGES = 24;
const FEWEST_PPI = 300;

/** In inches, to a hundredth. */
const TRIM = { narrowest: 4, widest: 8.5, lowest: 6, highest: 11.69 };

/** The first is for any size that is not listed. */
const MOST_PAGES = [
  { size: "6x9in", white: 828, cream: 776 },
  { size: "8.25x8.25in", white: 800, cream: 750 },
  { size: "a4", white: 780, cream: 730 },
  { size: "8.5x8.5in", white: 590, cream: 550 },
  { size: "letter", white: 590, cream: 550 },
];

const REFUSAL = "Amazon KDP would refuse";

export function spineWidth(pages: number, paper: Paper): number {
  return pages * THICKNESS[paper];
}

/** A note for a size that cannot be cut, and one for too few pages or too many. */
export function bindingNotes(page: Size, pages: number, paper: Paper): string[] {
  return [...trimNotes(page), ...countNotes(page, pages, paper)];
}

function trimNotes(page: Size): string[] {
  const { narrowest, widest, lowest, highest } = TRIM;
  const [width, height] = [page.width, page.height].map((side) => Number((side / INCH).toFixed(2)));
  if (width >= narrowest && width <= widest && height >= lowest && height <= highest) return [];
  return [
    `${REFUSAL} pages of ${width}x${height} in: ` +
    `it takes ${narrowest} to ${widest} in wide, and ${lowest} to ${highest} in high`,
  ];
}

function countNotes(page: Size, pages: number, paper: Paper): string[] {
  const isThisSize = ({ size }: { size: string }): boolean => {
    const { width, height } = pageSize(size);
    return Math.hypot(width - page.width, height - page.height) < 1;
  };
  const most = (MOST_PAGES.find(isThisSize) ?? MOST_PAGES[0])[paper];
  const refusal = `${REFUSAL} ${pages} pages`;
  if (pages < FEWEST_PAGES) return [`${refusal}: it needs at least ${FEWEST_PAGES}`];
  return pages > most
    ? [`${refusal}: it takes at most ${most} of this size on ${paper} paper`]
    : [];
}

/** A note for each of the pictures that `parts` print too coarsely. `names` has them by their PNG. */
export function pictureNotes(parts: Iterable<Part>, names: Map<Uint8Array, string>): string[] {
  if (names.size === 0) return [];
  const coarsest = new Map<string, number>();
  for (const { scale, items } of parts) {
    for (const item of items) {
      if (item.kind !== "picture" || !names.has(item.png)) continue;
      const name = names.get(item.png)!;
      const ppi = Math.round(INCH * item.pixels.width / (scale * item.width));
      if (ppi < (coarsest.get(name) ?? FEWEST_PPI)) coarsest.set(name, ppi);
    }
  }
  return Array.from(
    coarsest,
    ([name, ppi]) =>
      `${REFUSAL} the picture of ${name}: it prints at ${ppi} ppi, and needs ${FEWEST_PPI}`,
  );
}
