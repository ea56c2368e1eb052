/** Letters as strokes of a round pen. Their stems and bars lie on whole rooms at any size. @module */
import { towards } from "../rooms/plane.ts";
import type { Spot } from "../image/picture.ts";
import { ACCENTS, CENTRED, PUNCTUATION, STROKES, TWINS } from "./_word_alphabet.ts";
import type { Cut, Letter } from "./_word_letters.ts";
import { cubic } from "./figure.ts";

/** An accent and a hyphen are drawn with this share of the pen. */
const FINE = 0.55;

const DOT = "\u0307";
const DOTLESS: Record<string, string> = { i: "ı", j: "ȷ" };

interface Corner extends Spot {
  isRound: boolean;
}

function parsed(strokes: string): Corner[][] {
  return strokes.split("|").map((stroke) =>
    stroke.split(" ").map((corner) => {
      const [x, y] = corner.split(",").map(parseFloat);
      return { x, y, isRound: corner.endsWith("r") };
    })
  );
}

/** A cubic curve is nearly a quarter of a circle with its controls so far towards the corner. */
const QUARTER = 0.55;

function rounded(corners: Corner[], radius: number): Spot[] {
  return corners.flatMap((corner, at) => {
    if (!corner.isRound) return [corner];
    const [from, to] = [corners[at - 1], corners[at + 1]].map((other) => {
      const length = Math.hypot(other.x - corner.x, other.y - corner.y);
      return towards(corner, other, Math.min(other.isRound ? 0.5 : 1, radius / length));
    });
    const controls = [from, to].map((end) => towards(end, corner, QUARTER));
    return [from, ...cubic([from, ...controls, to], 6)];
  });
}

const BLANK: Letter = { width: ({ stroke }) => stroke, ink: () => ({ body: [], marks: [] }) };

/** Nothing for a letter that has no strokes here. */
export function strokedLetter(text: string): Letter | undefined {
  if (text === " ") return BLANK;
  const [base, ...given] = text.normalize("NFD");
  const accent = given[0] ?? (base in DOTLESS ? DOT : undefined);
  const strokes = STROKES[DOTLESS[base] ?? TWINS[base] ?? base] ?? PUNCTUATION[base];
  if (!strokes || given.length > 1 || accent && !ACCENTS[accent]) return undefined;
  const lines = parsed(strokes);
  const pitches = Math.max(...lines.flat().map(({ x }) => x));
  const step = CENTRED.includes(TWINS[base] ?? base) ? 2 : 1;
  const spanOf = ({ pitch }: Cut): number => step * Math.round(pitches * pitch / step);
  return {
    width: (cut) => spanOf(cut) + cut.stroke,
    ink(cut, { stroked }) {
      const { stroke, pen, pitch, rise } = cut;
      const span = spanOf(cut);
      const placed = lines.map((line) =>
        line.map(({ x, y, isRound }) => ({
          x: stroke / 2 + (pitches > 0 ? x * span / pitches : 0),
          y: stroke / 2 + Math.round(y * rise / 8),
          isRound,
        }))
      );
      if (base in PUNCTUATION) return { body: [], marks: stroked(placed, FINE * pen) };
      const body = stroked(placed.map((line) => rounded(line, pitch)), pen);
      if (!accent) return { body, marks: [] };
      const middle = stroke / 2 + (base === "j" ? span : span / 2);
      const width = accent === DOT ? pen : FINE * pen;
      const top = Math.min(...placed.flat().map(({ y }) => y)) - pen / 2;
      const foot = top - cut.clearance - width / 2;
      const marks = parsed(ACCENTS[accent])
        .map((line) => line.map(({ x, y }) => ({ x: middle + pen * x, y: foot + pen * y })));
      return { body, marks: stroked(marks, width) };
    },
  };
}
