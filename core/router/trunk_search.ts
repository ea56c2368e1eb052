/** Shortest ways between two different cells of one region of a maze's trunk. */
export interface TrunkSearch {
  distance(from: number, to: number): number;
  /** The cells of the way, both ends included. */
  cells(from: number, to: number): number[];
}
