/** Each pupil's word as a maze: on how many lines, how heavy, and what stands in if it is too long. @module */
import { lettersIn } from "../draw/graphemes.ts";
import { MILLIMETRE } from "../draw/page.ts";
import {
  sizeForText,
  type Sizing,
  strokeForRooms,
  textOutline,
  thinnestFor,
  type WordOutline,
} from "../draw/words.ts";
import type { Size } from "../image/picture.ts";
import { quoted } from "../messages/wording.ts";
import type { Polygons } from "../platform/geometry.ts";
import { FEWEST_IN_OUTLINE, type Plan } from "../rooms/layout.ts";
import { type GridName, isOutlined, PITCHES } from "../rooms/tiling.ts";
import type { Progress } from "../util/progress.ts";
import { type Entry, fingerprintOf } from "./_entry.ts";
import { type Maker, narrowestFor } from "./_maker.ts";
import { type Motif, motifFor } from "./_motifs.ts";
import { filledIn, type Fillings, placeholdersIn } from "./_placeholders.ts";
import { settingsOf } from "./_word_breaks.ts";
import { letterTints } from "./_word_tint.ts";
import type { Brief } from "./brief.ts";

/** A crayon needs so much. Other puzzles give it more, but then few names would fit. */
const NARROWEST_IN_WORD = 6 * MILLIMETRE;

export interface WordSheet {
  /** As it is spelled, with its line break. */
  text: string;
  /** What was wanted, where that did not fit. */
  inPlaceOf?: string;
  isTooNarrow: boolean;
  entry: Entry;
}

export interface Workshop {
  brief: Brief;
  maker: Maker;
  frame: Size;
  polygons: Polygons;
}

function corridorWanted({ range }: Brief): number {
  return Math.min(NARROWEST_IN_WORD, narrowestFor(range.at(0.5)));
}

/** A text at one size. */
interface Spelled {
  text: string;
  plan: Plan & { outline: WordOutline };
}

/** Sheets with the same text share its outline and its rooms. */
export function wordSheets(
  template: string,
  pupils: Fillings[],
  workshop: Workshop,
  onProgress?: Progress,
): WordSheet[] {
  const { brief, maker } = workshop;
  const choices = {
    ...brief.choices,
    forms: [{}],
    grids: brief.choices.grids ?? ["fitted" as const],
  };
  const isName = placeholdersIn(template).some((word) => word !== "n");
  const known = new Map<string, Spelled>();
  const taken = new Set<string>();
  return pupils.map((fillings, pupil) => {
    onProgress?.(pupil / pupils.length);
    const motif = motifFor(choices, brief.range.at(0.5), pupil);
    const fits = ({ plan }: Spelled): boolean =>
      maker.corridorOf(maker.make(motif, plan)) >= corridorWanted(brief);
    const holdsMaze = ({ plan }: Spelled): boolean => maker.roomsIn(plan) >= FEWEST_IN_OUTLINE;
    const words = wordsFor(template, fillings);
    const chosen = (): Spelled & { word: string; isTooNarrow: boolean } => {
      for (const word of words.filter(({ length }) => length <= LONGEST_TRIED)) {
        const texts = isName && !template.includes("\n") ? settingsOf(word) : [word];
        for (const spelled of spellingsOf(texts, motif.grid, !isName, workshop, known)) {
          if (holdsMaze(spelled) && fits(spelled)) return { ...spelled, word, isTooNarrow: false };
        }
      }
      const word = words.at(-1)!;
      const sizing = { grid: motif.grid, stroke: thinnestFor(word) };
      const spelled = spelledAt(word, sizeOf(word, sizing, workshop), workshop, known);
      return { ...spelled, word, isTooNarrow: !fits(spelled) };
    };
    const { text, plan, word, isTooNarrow } = chosen();
    const tint = letterTints(plan.outline, brief.drawing.mono, pupil);
    const entry = usualEntry({ ...motif, tint }, plan, maker, taken);
    return { text, inPlaceOf: word === words[0] ? undefined : words[0], isTooNarrow, entry };
  });
}

/** From the best on: the heavier before the lighter, and the taller before the lower. */
function* spellingsOf(
  texts: string[],
  grid: GridName,
  isShared: boolean,
  workshop: Workshop,
  known: Map<string, Spelled>,
): Generator<Spelled> {
  const { brief, frame } = workshop;
  const { rooms, age = Infinity } = brief.range.at(0.5);
  for (const text of texts) {
    // Letters one room wide make only a few different mazes, too few for a class with one word.
    const least = age < TWO_ROOMS_AGE && !isShared && isOutlined(grid) ? thinnestFor(text) : 2;
    const heaviest = Math.max(least, strokeForRooms(text, rooms));
    for (let stroke = heaviest; stroke >= thinnestFor(text); stroke--) {
      for (const isLow of [false, true]) {
        const size = sizeOf(text, { grid, stroke, isLow }, workshop);
        if (widestCorridor(size, text, stroke, frame) < corridorWanted(brief)) continue;
        yield spelledAt(text, size, workshop, known);
      }
    }
  }
}

function sizeOf(text: string, sizing: Sizing, { brief, polygons }: Workshop): Plan {
  return { grid: sizing.grid, ...sizeForText(brief.typeface, text, sizing, polygons) };
}

function spelledAt(
  text: string,
  size: Plan,
  workshop: Workshop,
  known: Map<string, Spelled>,
): Spelled {
  const key = JSON.stringify([text, size]);
  if (!known.has(key)) {
    const outline = textOutline(workshop.brief.typeface, text, size, workshop.polygons);
    known.set(key, { text, plan: { ...size, outline } });
  }
  return known.get(key)!;
}

const TRIES = 5;

/** The middle one in difficulty of a few tries, and one that no other pupil has if there is any. */
function usualEntry(motif: Motif, plan: Plan, maker: Maker, taken: Set<string>): Entry {
  const tries = Array.from({ length: TRIES }, () => maker.make(motif, plan))
    .sort((a, b) => a.difficulty - b.difficulty);
  const fresh = tries.filter((entry) => !taken.has(fingerprintOf(entry)));
  const entry = fresh[fresh.length >> 1] ?? tries[0];
  taken.add(fingerprintOf(entry));
  return entry;
}

/** At best, a corridor is such a share of a room in a thin stroke and in a heavy one, and two markers take so many rooms. */
const AT_BEST = { thin: 0.92, heavy: 0.78, markers: 4 };

/** Laying out rooms is slow, so what cannot fit is told from its size alone. */
function widestCorridor(
  { grid, columns, rows = columns }: Plan,
  text: string,
  stroke: number,
  frame: Size,
): number {
  const [across, down] = PITCHES[grid];
  const [beside, above] = text.includes("\n") ? [AT_BEST.markers, 0] : [0, AT_BEST.markers];
  const room = Math.min(
    frame.width / (columns * across + beside),
    frame.height / (rows * down + above),
  );
  return isOutlined(grid) ? AT_BEST[stroke === 1 ? "thin" : "heavy"] * room : room;
}

/** With a line break, this is the most that a word puzzle takes. */
const LONGEST_TRIED = 59;

/** The text with the whole name, and then with less of it. Names read best in capitals. */
function wordsFor(template: string, { n, name, first }: Fillings): string[] {
  const initial = lettersIn(first).find((letter) => /\p{L}/u.test(letter)) ?? first;
  const capitals = (text: string): string => text.toUpperCase().replace(/,? +/g, " ");
  const words = [[name, first], [first, first], [initial, initial]].map((parts) =>
    filledIn(template, { n, name: capitals(parts[0]), first: capitals(parts[1]) })
  );
  return [...new Set(words)];
}

/** From this age on, a stroke is wide enough for wrong turns of its own. */
const TWO_ROOMS_AGE = 6;

/** One note for each pupil who got less than the whole text, and one for all that are too narrow. */
export function wordNotes(sheets: WordSheet[], brief: Brief): string[] {
  const width = Math.round(10 * corridorWanted(brief) / MILLIMETRE) / 10;
  const notes = sheets.flatMap(({ text, inPlaceOf }, at) =>
    inPlaceOf === undefined ? [] : [
      `sheet ${at + 1} has ${quoted(text.replace("\n", ""))}, since ${
        quoted(inPlaceOf)
      } would need corridors under ${width} mm wide`,
    ]
  );
  const narrow = sheets.flatMap(({ isTooNarrow }, at) => isTooNarrow ? [at + 1] : []);
  if (narrow.length === 0) return notes;
  const which = narrow.length === sheets.length ? "every sheet" : `sheet ${narrow.join(", ")}`;
  return [
    ...notes,
    `the letters need corridors under ${width} mm wide on ${which}: use a shorter text or a larger page`,
  ];
}
