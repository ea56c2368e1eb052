/** A clean text maze as the peers take it, read as cheaply as their input allows. @module */

export interface PeerMaze {
  /** Rows from the top: 1 is a wall. */
  matrix: number[][];
  /** Column and row. */
  start: [number, number];
  goal: [number, number];
}

export function readPeerMaze(path: string): PeerMaze {
  const rows = Deno.readTextFileSync(path).trimEnd().split("\n").slice(1);
  const find = (marker: string): [number, number] => {
    const row = rows.findIndex((text) => text.includes(marker));
    return [rows[row].indexOf(marker), row];
  };
  const matrix = rows.map((text) => {
    const cells = new Array<number>(text.length);
    for (let at = 0; at < text.length; at++) cells[at] = text[at] === "#" ? 1 : 0;
    return cells;
  });
  return { matrix, start: find("S"), goal: find("G") };
}
