/** Our own text of a large lattice, packed as it is read. Its cells are never all in memory. @module */
import { contains, indexAt } from "../../grid/coordinates.ts";
import { type ChosenEndpoints, findEndpoints, missingEnds } from "../../grid/endpoints.ts";
import { EDGE } from "../../grid/grid.ts";
import { MarkTally } from "../../grid/marks.ts";
import { PackedGrid, type RowSource } from "../../grid/packed/packed_grid.ts";
import { CHUNK_BYTES } from "../../util/bytes.ts";
import type { PackedContents } from "../contents.ts";
import type { StoredFile } from "../input.ts";
import { headerOfWhole, type OwnHeader, tallyRow } from "./own_text.ts";

/**
 * The maze with the ends of a search placed, or `undefined` if the file, or those ends, need a grid.
 * So do all that are wrong: the reader of grids says why.
 */
export function readPackedText(
  file: StoredFile,
  chosen: ChosenEndpoints,
): PackedContents | undefined {
  const header = headerOfWhole(file);
  const grid = header && PackedGrid.sized(header.width, header.height);
  if (!header || !grid) return undefined;
  const tally = new MarkTally();
  const isLattice = grid.pack(
    rowsOf(file, header),
    (cells, row) => tallyRow(cells, grid.index(0, row), tally),
  );
  const marks = isLattice && tally.hasOnlyCells() ? tally.listedMarks() : undefined;
  if (!marks || marks.starts.length > 1) return undefined;
  const areOpen = [chosen.start, chosen.goal].every((end) =>
    !end || contains(grid, end) && grid.isOpenAt(indexAt(grid, end, chosen.origin))
  );
  if (!areOpen || missingEnds(grid, marks, chosen).length > 0) return undefined;
  const ends = findEndpoints(grid, marks, chosen);
  if (!grid.canHave(ends)) return undefined;
  grid.placeEnds(ends);
  return { kind: "packed", grid, marks };
}

/** The rows, through a buffer that holds a few of them. */
function rowsOf(file: StoredFile, { width, height, length }: OwnHeader): RowSource {
  const stride = width + 1;
  const rowsAtOnce = Math.ceil(CHUNK_BYTES / stride);
  const buffer = new Uint8Array(rowsAtOnce * stride);
  let first = -1;
  let count = 0;
  return (row) => {
    const within = row % rowsAtOnce;
    if (row - within !== first) {
      first = row - within;
      count = file.read(buffer, length + first * stride);
    }
    const from = within * stride;
    const to = from + width;
    const isWhole = to < count ? buffer[to] === EDGE : to === count && row === height - 1;
    return isWhole ? buffer.subarray(from, to) : undefined;
  };
}
