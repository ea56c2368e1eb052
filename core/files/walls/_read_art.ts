/** Reading line art: as rooms where its posts are evenly spaced, else as tiles. @module */
import { EMPTY } from "../../grid/grid.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { type FoundGrid, withNotes } from "../_found.ts";
import { checkSize, TWO_MAZES } from "../faults.ts";
import type { Source } from "../source.ts";
import { filled, type Line, type Lines } from "../text/_lines.ts";
import { giveMeanings } from "../text/meanings/_meanings.ts";
import { sheetOfCharacters } from "../text/split/_character_rows.ts";
import { boxOf, cropped, faultAt, noted, type Sheet } from "../text/split/_sheet.ts";
import { agreement, disagreement, headersOf, pointsBeside } from "../text/unwrap/_header.ts";
import { unwrap } from "../text/unwrap/_unwrap.ts";
import { roomsOf } from "./_art_rooms.ts";
import { hasBorderGap, MAX_MOUSE_CELLS, withContestEndpoints } from "./_mouse_cells.ts";
import { ACROSS, ARMS, DOWN } from "./_strokes.ts";

export function readArt(source: Source): FoundGrid {
  return readDrawing(source, ARMS, tilesOf);
}

/** A contest's posts are `o`, and one that no wall touches may be a dot. */
const MOUSE_ARMS = new Map([...ARMS, ...[..."oO."].map((post) => [post, ACROSS | DOWN] as const)]);

/** A micromouse maze must keep to its lattice. */
export function readMouseArt(source: Source): FoundGrid {
  const found = readDrawing(source, MOUSE_ARMS, ({ placeOf }, at) => {
    const message =
      "does not keep to evenly spaced posts, with a whole wall or a whole gap between each two";
    throw faultAt(placeOf(at), `${message}\nMend it, or check that the file was not cut short`);
  });
  // Any line art has posts of "+". There, a gap shows that it is no contest's maze.
  const isArt = !/^\s*o/i.test(source.body.opening) && hasBorderGap(found.grid);
  return isArt ? found : withContestEndpoints(found);
}

function readDrawing(
  source: Source,
  strokes: ReadonlyMap<string, number>,
  whereUneven: (drawing: Sheet, misfit: number) => Sheet,
): FoundGrid {
  const headers = headersOf(source.body);
  const unwrapped = unwrap(source);
  const drawing = sheetOfCharacters(withoutGaps(unwrapped.rows), source);
  checkSize(drawing.grid.width, drawing.grid.height, 4 * MAX_MOUSE_CELLS);
  const rooms = roomsOf(drawing, strokes);
  const sheet = "misfit" in rooms ? whereUneven(drawing, rooms.misfit) : rooms;
  checkSize(sheet.grid.width, sheet.grid.height, MAX_MOUSE_CELLS);
  const header = agreement(headers, sheet.grid);
  if (!header && headers.length > 0) throw disagreement(headers, sheet.grid);
  const { stated, notes } = pointsBeside(header, unwrapped);
  return withNotes(notes, giveMeanings(sheet, source, { walls: [...strokes.keys()], stated }));
}

/** A blank line is a row of rooms that is open from side to side, unless it parts two drawings. */
function withoutGaps(lines: Lines): Lines {
  return {
    *[Symbol.iterator](): Generator<Line> {
      let above: Line | undefined;
      const isBorder = ({ text }: Line): boolean =>
        text.length > 12 && text.trim().split(/\s+/, 3).length < 3;
      for (const line of filled(lines)) {
        if (above && line.gap > 0) {
          if (line.gap > 1 || isBorder(above) && isBorder(line)) {
            throw new MazeFormatError(TWO_MAZES, line.number);
          }
          yield { ...line, text: "", number: line.number - 1 };
        }
        above = line;
        yield line;
      }
    },
  };
}

/** Uneven posts: each character is a cell. That is true to the drawing only where walls have height. */
function tilesOf(drawing: Sheet): Sheet {
  const { grid, alphabet, placeOf } = drawing;
  const underscore = grid.cells.indexOf("_".charCodeAt(0));
  if (underscore >= 0) {
    const { line } = placeOf(underscore);
    throw new MazeFormatError(
      'begins a drawing in "|" and "_" whose walls are uneven, or hidden by a marker',
      line,
    );
  }
  const walls = boxOf(grid, (byte) => ARMS.has(alphabet.symbolOf(byte)));
  const ink = boxOf(grid, (byte) => byte !== EMPTY)!;
  if (!walls) throw new MazeFormatError("it has no lines for walls");
  if (ink.width * ink.height > walls.width * walls.height) {
    throw new MazeFormatError(
      "it has symbols outside its walls\nPut S and G inside the drawing, or in its gaps",
    );
  }
  return noted(
    cropped(drawing, walls.left, walls.top, walls),
    "its posts are uneven, so each character is a cell",
  );
}
