/** Latin letters as strokes of a round pen. Their stems and bars lie on whole rooms at any size. @module */
import type { Spot } from "../image/picture.ts";
import type { Cut, Letter } from "./_word_letters.ts";
import { cubic, towards } from "./figure.ts";

/**
 * Strokes are parted by `|`, and an `r` rounds a corner. x counts pitches. y is 0 at the top of a
 * capital, 2 at that of a small letter, and 8 on the baseline.
 */
const STROKES: Record<string, string> = {
  A: "0,8 0,0r 2,0r 2,8|0,4.8 2,4.8",
  B: "0,4 0,0 2,0r 2,4r 0,4 2,4r 2,8r 0,8 0,4",
  C: "2,0 0,0r 0,8r 2,8",
  D: "0,0 2.4,0r 2.4,8r 0,8 0,0",
  E: "2,0 0,0 0,8 2,8|0,4 1.8,4",
  F: "2,0 0,0 0,8|0,4 1.8,4",
  G: "2.4,0 0,0r 0,8r 2.8,8r 2.8,4 1.7,4",
  H: "0,0 0,8|2,0 2,8|0,4 2,4",
  I: "0,0 0,8",
  J: "2,0 2,8r 0,8r 0,6",
  K: "0,0 0,8|2.6,0 0.5,4 2.6,8|0,4 0.5,4",
  L: "0,0 0,8 2,8",
  M: "0,8 0,0 0.2,0 2,5 3.8,0 4,0 4,8",
  N: "0,8 0,0 0.2,0 2.8,8 3,8 3,0",
  O: "0,4 0,0r 2.4,0r 2.4,8r 0,8r 0,4",
  P: "0,8 0,0 2,0r 2,4.4r 0,4.4",
  Q: "0,4 0,0r 2.8,0r 2.8,8r 0,8r 0,4|1.7,6 2.8,9.4",
  R: "0,8 0,0 2,0r 2,4r 0,4|0.8,4 2,8",
  S: "2,0 0,0r 0,4r 2,4r 2,8r 0,8",
  T: "0,0 2.4,0|1.2,0 1.2,8",
  U: "0,0 0,8r 2.2,8r 2.2,0",
  V: "0,0 1.4,8 2.8,0",
  W: "0,0 1,8 2.3,2 3.6,8 4.6,0",
  X: "0,0 2.6,8|2.6,0 0,8",
  Y: "0,0 1.4,4 2.8,0|1.4,4 1.4,8",
  Z: "0,0 2.4,0 0,8 2.4,8",
  a: "2,2 0,2r 0,8r 2,8r 2,5|2,2 2,8 2.6,8",
  b: "0,0 0,8 2,8r 2,3r 0,3",
  c: "2,2 0,2r 0,8r 2,8",
  d: "2,0 2,8 0,8r 0,3r 2,3",
  e: "0,5 2,5 2,2r 0,2r 0,8r 1.8,8",
  f: "2,0 1,0r 1,8|0,3 2,3",
  g: "2,8 0,8r 0,2r 2,2 2,11r 0.2,11",
  h: "0,0 0,8|0,3 2,3r 2,8",
  ı: "0,2 0,8",
  ȷ: "1,2 1,11r 0,11",
  k: "0,0 0,8|2,2 0.4,5 2,8|0,5 0.4,5",
  l: "0,0 0,8",
  m: "0,8 0,2 4,2r 4,8|2,2 2,8",
  n: "0,8 0,2 2,2r 2,8",
  o: "0,5 0,2r 2,2r 2,8r 0,8r 0,5",
  p: "0,11 0,2 2,2r 2,8r 0,8",
  q: "2,11 2,2 0,2r 0,8r 2,8",
  r: "0,2 0,8|0,5 0,2r 1.6,2",
  s: "2,2 0,2r 0,5r 2,5r 2,8r 0,8",
  t: "1,0 1,8r 2,8|0,2 2,2",
  u: "0,2 0,8r 2,8 2,2",
  v: "0,2 1.3,8 2.6,2",
  w: "0,2 1,8 2.2,3 3.4,8 4.4,2",
  x: "0,2 2.4,8|2.4,2 0,8",
  y: "0,2 0,8r 2,8|2,2 2,11r 0.2,11",
  z: "0,2 2.2,2 0,8 2.2,8",
};

/** These have a stem in their middle, which lies on whole rooms only if their span is even. */
const CENTRED = "TYfmt";

/** In pens, from the middle of the mark's foot. */
const ACCENTS: Record<string, string> = {
  "\u0300": "0.3,0 -0.3,-0.5",
  "\u0301": "-0.3,0 0.3,-0.5",
  "\u0302": "-0.7,0 0,-0.5 0.7,0",
  "\u0303": "-0.9,0 -0.35,-0.4 0.35,0 0.9,-0.4",
  "\u0304": "-0.7,0 0.7,0",
  "\u0307": "0,0 0,-0.01",
  "\u0308": "-0.7,0 -0.7,-0.01|0.7,0 0.7,-0.01",
  "\u030c": "-0.7,-0.5 0,0 0.7,-0.5",
};
const DOT = "\u0307";
const DOTLESS: Record<string, string> = { i: "ı", j: "ȷ" };

/** The way passes these by. */
const PUNCTUATION: Record<string, string> = { "-": "0,4 1,4", "'": "0,-2 0,-1", "’": "0,-2 0,-1" };

/** An accent and a hyphen are drawn with this share of the pen. */
const FINE = 0.55;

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
  const strokes = STROKES[DOTLESS[base] ?? base] ?? PUNCTUATION[base];
  if (!strokes || given.length > 1 || accent && !ACCENTS[accent]) return undefined;
  const lines = parsed(strokes);
  const pitches = Math.max(...lines.flat().map(({ x }) => x));
  const step = CENTRED.includes(base) ? 2 : 1;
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
