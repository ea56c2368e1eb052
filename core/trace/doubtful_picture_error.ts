import { MazeFormatError } from "../messages/maze_format_error.ts";

/** A picture that was decoded, but whose walls or ends are not sure. */
export class DoubtfulPictureError extends MazeFormatError {
  /** A PNG of what was taken for walls and ends. */
  readonly drawn: () => Promise<Uint8Array>;

  override readonly candidates: [number, number][];

  constructor(message: string, candidates: [number, number][], drawn: () => Promise<Uint8Array>) {
    super(message);
    this.candidates = candidates;
    this.drawn = drawn;
  }
}
