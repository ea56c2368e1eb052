/** A hot loop runs in slices: V8 compiles it best when its function is called often. */
export const STEPS_PER_CALL = 4096;
