/** A hot loop runs in slices: V8 compiles it best when its function is called often. */
export const STEPS_PER_CALL = 4096;

/** The steps in a slice that needs memory set aside for each: on a small grid, that is what takes time. */
export function sliceFor(cells: number): number {
  return Math.min(STEPS_PER_CALL, 8 + (cells >> 5));
}
