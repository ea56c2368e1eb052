/** Letters of three dots by five, for a GIF's captions. @module */

/** Five octal digits a letter: its rows from the top, with 4 for the left dot and 1 for the right. */
// deno-fmt-ignore
const SHAPES: Record<string, number> = {
  a: 0o25755, b: 0o65656, c: 0o34443, d: 0o65556, e: 0o74647, f: 0o74644, g: 0o34553, h: 0o55755,
  i: 0o72227, j: 0o11152, k: 0o55655, l: 0o44447, m: 0o57755, n: 0o65555, o: 0o25552, p: 0o65644,
  q: 0o25563, r: 0o65655, s: 0o34216, t: 0o72222, u: 0o55557, v: 0o55552, w: 0o55775, x: 0o55255,
  y: 0o55222, z: 0o71247, 0: 0o75557, 1: 0o26227, 2: 0o71747, 3: 0o71317, 4: 0o55711, 5: 0o74717,
  6: 0o74757, 7: 0o71122, 8: 0o75757, 9: 0o75717, ",": 0o00024, "-": 0o00700,
  ".": 0o00002,
};

/** The column and row of each dot of `text`. */
export function* dotsOf(text: string): Generator<[number, number]> {
  for (const [at, letter] of [...text].entries()) {
    for (let dot = 0; dot < 15; dot++) {
      if ((SHAPES[letter] ?? 0) >> (14 - dot) & 1) yield [4 * at + dot % 3, Math.floor(dot / 3)];
    }
  }
}
