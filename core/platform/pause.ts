/** Blocks the thread, for code that must wait but cannot `await`. A web page may not call it. */
export function pause(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
