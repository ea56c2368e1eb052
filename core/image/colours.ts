/** A colour is one number: red in its lowest byte, then green, blue and alpha. @module */

export function colourOf(red: number, green: number, blue: number, alpha = 255): number {
  return (red | green << 8 | blue << 16 | alpha << 24) >>> 0;
}

export const redOf = (colour: number): number => colour & 255;
export const greenOf = (colour: number): number => colour >> 8 & 255;
export const blueOf = (colour: number): number => colour >> 16 & 255;

/** How a colour that may be transparent looks on white paper. */
export function onWhite(colour: number): number {
  const alpha = colour >>> 24;
  if (alpha === 255) return colour;
  const blend = (channel: number): number => Math.round(255 - (255 - channel) * alpha / 255);
  return colourOf(blend(redOf(colour)), blend(greenOf(colour)), blend(blueOf(colour)));
}

/** The brightness to the eye, from 0 to 255. The weights are those of Rec. 601, in 256ths. */
export function greyOf(colour: number): number {
  return (77 * redOf(colour) + 150 * greenOf(colour) + 29 * blueOf(colour)) >> 8;
}

/** The most by which two colours differ in one channel. */
export function colourDistance(a: number, b: number): number {
  return Math.max(
    Math.abs(redOf(a) - redOf(b)),
    Math.abs(greenOf(a) - greenOf(b)),
    Math.abs(blueOf(a) - blueOf(b)),
  );
}

/** `share` of the way from one colour to another. */
export function mixed(from: number, to: number, share: number): number {
  const channel = (of: (colour: number) => number): number =>
    Math.round(of(from) + share * (of(to) - of(from)));
  return colourOf(channel(redOf), channel(greenOf), channel(blueOf));
}
