/** Reading line art: as rooms where its posts are evenly spaced, else as tiles. @module */
import { EMPTY, type Grid } from "../../grid/grid.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { checkSize, TWO_MAZES } from "../faults.ts";
import type { Source } from "../source.ts";
import { filled, type Line, type Lines } from "../text/_lines.ts";
import { giveMeanings } from "../text/meanings/_meanings.ts";
import { sheetOfCharacters } from "../text/split/_character_rows.ts";
import { boxOf, cropped, type Sheet } from "../text/split/_sheet.ts";
import { agreement, disagreement, headersOf, pointsBeside } from "../text/unwrap/_header.ts";
import { unwrap } from "../text/unwrap/_unwrap.ts";
import { roomsOf } from "./_art_rooms.ts";
import { MAX_MOUSE_CELLS } from "./_mouse_cells.ts";
import { ARMS } from "./_strokes.ts";

export function readArt(source: Source): Grid {
  const headers = headersOf(source.body);
  const drawing = sheetOfCharacters(withoutGaps(unwrap(source).rows), source);
  checkSize(drawing.grid.width, drawing.grid.height, 4 * MAX_MOUSE_CELLS);
  const sheet = roomsOf(drawing) ?? tilesOf(drawing, source);
  const header = agreement(headers, sheet.grid);
  if (!header && headers.length > 0) throw disagreement(headers, sheet.grid);
  return giveMeanings(sheet, source, {
    walls: [...ARMS.keys()],
    stated: pointsBeside(header, source),
  });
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
function tilesOf(drawing: Sheet, source: Source): Sheet {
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
  source.note("its posts are uneven, so each character is a cell");
  return cropped(drawing, walls.left, walls.top, walls);
}
