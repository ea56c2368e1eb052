/** Told now and then how much of a long job is done, in cells. */
export type Progress = (done: number) => void;

/** Long loops report when `(count & PROGRESS_MASK) === 0`: about once in a million cells. */
export const PROGRESS_MASK = 2 ** 20 - 1;
