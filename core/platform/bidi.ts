/** The Unicode bidirectional algorithm. @module */
import { load } from "./libraries.ts";

/** An odd level runs from right to left. */
interface Embedding {
  levels: Uint8Array;
}

export interface Bidi {
  getEmbeddingLevels(text: string): Embedding;
  /** The indices of the text, in the order in which they stand from the left. */
  getReorderedIndices(text: string, embedding: Embedding): number[];
  getMirroredCharacter(character: string): string | null;
}

export async function loadBidi(): Promise<Bidi> {
  const { default: create } = await load<{ default(): Bidi }>(
    "npm:bidi-js@1.1.0",
    () => import("npm:bidi-js@1.1.0" as string),
  );
  return create();
}
