/** The picture of tiles that a written map names, and which must lie beside it. */
export interface Tileset {
  /** The file's name. */
  name: string;
  /** A PNG. */
  bytes: Uint8Array;
}

/** For a caller who has only a stream, beside which nothing can be saved. */
export function withTilesetNote<Result extends { notes: string[]; tileset?: Tileset }>(
  result: Result,
): Result {
  if (!result.tileset) return result;
  const note = `the map needs the result's tileset saved beside it, as ${result.tileset.name}`;
  return { ...result, notes: [...result.notes, note] };
}
