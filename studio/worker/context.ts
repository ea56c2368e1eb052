/** What every job is given. @module */

export interface Context {
  /** The default one, which the library cannot load by itself in a browser. */
  font: Uint8Array;
  onProgress(share: number): void;
}
