/** The pictures in colour. @module */

/** One flat colour of a picture, as SVG has it. Later ones cover earlier ones. */
export interface Paint {
  fill: string;
  path: string;
  evenOdd?: boolean;
}

/** The side of the square that every picture's paths lie in. They have whole numbers only. */
export const PICTURE_SIDE = 1600;

/** By the names of the icons. */
export async function loadPaints(): Promise<Record<string, Paint[]>> {
  return (await import("./_paints.ts")).PAINTS;
}
