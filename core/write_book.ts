import { hardnessOf } from "./measures/hardness.ts";
import type { RoomGraph } from "./rooms/room_graph.ts";
import type { EncodeOptions } from "./drawing/design.ts";
import type { Figure } from "./drawing/figure.ts";
import type { GeneratorName } from "./generators/table.ts";
import { pageSize } from "./print/paper.ts";
import { type ShapeName, SHAPES } from "./rooms/shapes.ts";
import { GRID_NAMES, type GridName } from "./rooms/tiling.ts";
import { type Chunks, inChunks } from "./util/bytes.ts";
import { requireDestination, requireOptions } from "./messages/kinds.ts";
import { namesOf, oneOf } from "./messages/names.ts";
import type { Progress } from "./util/progress.ts";
import { drawSeed } from "./util/random.ts";
import { asCode, type Spelling } from "./messages/spelling.ts";
import { writeInto } from "./platform/streams.ts";
import { counted, grouped } from "./messages/wording.ts";
import { checkWriteOptions, WRITE_OPTIONS } from "./write_options.ts";
import { surveyOf } from "./measures/survey.ts";

/** Options of {@linkcode writeBook}. */
export interface BookOptions
  extends Pick<EncodeOptions, "page" | "title" | "font" | "markers" | "lineWidth"> {
  /** How many puzzles: 50 by default. */
  count?: number;
  /** The grids to take turns with. By default, all. */
  grid?: GridName | readonly GridName[];
  /** The outlines to take turns with. By default, those that suit each grid, and none. */
  shape?: ShapeName | readonly ShapeName[];
  /** A level from `kids`, `easy`, `medium`, `hard` and `expert`, or a range: `easy..hard` by default. */
  difficulty?: string;
  /** Puzzles on a page: 1 (the default), 2 or 4. */
  perPage?: number;
  /** From 0 to 2³²−1. One seed gives the same bytes. Random by default. */
  seed?: number;
}

/** One puzzle of a book. Pages count from the PDF's first, which is 1. */
export interface BookPuzzle {
  /** Its number in the book, from 1. */
  number: number;
  /** The page that it is on. */
  page: number;
  /** The page that its answer is on. */
  keyPage: number;
  /** The shape of its rooms. */
  grid: GridName;
  /** Its outline, if it has one. */
  shape: ShapeName | null;
  /** How many rooms it has. */
  rooms: number;
  /** The passages on its route. */
  moves: number;
  /** As `inspect` measures it. It never falls from one puzzle to the next. */
  difficulty: number;
  /** With `size` and `algorithm`, the seed that makes this puzzle again. */
  seed: number;
  /** As `maze generate` takes it. */
  size: string;
  /** What joined its rooms. */
  algorithm: GeneratorName;
}

/** Writes a print-ready PDF of puzzles and their keys, and closes `destination`. Rejects with a `RangeError` for a wrong option. */
export async function writeBook(
  destination: WritableStream<Uint8Array>,
  options: BookOptions = {},
): Promise<{ puzzles: BookPuzzle[] }> {
  requireDestination(destination);
  return await writeInto(destination, async () => {
    requireOptions(options, {
      ...WRITE_OPTIONS,
      count: "number",
      grid: ["string", "list"],
      shape: ["string", "list"],
      difficulty: "string",
      perPage: "number",
      seed: "number",
    });
    const { chunks, puzzles } = await encodeBook(options, asCode);
    return { chunks, puzzles };
  });
}

/** `onProgress` is told the share that is done, from 0 to 1. */
export async function encodeBook(
  options: BookOptions,
  spell: Spelling,
  onProgress?: Progress,
): Promise<{ chunks: Chunks; puzzles: BookPuzzle[]; seed: number }> {
  const [book, { contentsOf, levelsIn }, { pdfOf }, { typefaceOf }] = await Promise.all([
    import("./print/book.ts"),
    import("./print/contents.ts"),
    import("./print/pdf.ts"),
    import("./drawing/lettering.ts"),
  ]);
  const {
    count = 50,
    perPage = 1,
    seed = drawSeed(),
    title = "A Book of Mazes",
    difficulty = "easy..hard",
    lineWidth = 1,
  } = options;
  const { markers, page } = options;
  checkWriteOptions({ format: "pdf", markers, lineWidth, page, title }, spell);
  if (!Number.isInteger(count) || count < 1) {
    throw new RangeError(`The count is ${count}, expected a whole number from 1 up`);
  }
  if (![1, 2, 4].includes(perPage)) {
    throw new RangeError(`Cannot put ${perPage} puzzles on a page: choose 1, 2 or 4`);
  }
  if (lineWidth < 0.75) {
    throw new RangeError(
      `A line width of ${lineWidth} is too fine to print: expected 0.75 or more`,
    );
  }
  const layout = book.layoutOf(pageSize(page), count, perPage);
  const levels = levelsIn(difficulty);
  if (layout.pages > book.MAX_PAGES) {
    throw new RangeError(
      `${counted(count, "puzzle")} take ${
        grouped(layout.pages)
      } pages, past the limit of ${book.MAX_PAGES}`,
    );
  }
  const listed = <Name extends string>(
    what: string,
    given: Name | readonly Name[] | undefined,
    names: readonly Name[],
  ): Name[] | undefined => {
    const list = [given ?? []].flat() as Name[];
    return list.length > 0 ? list.map((name) => oneOf(what, String(name), names)) : undefined;
  };
  const shapes = listed("shape", options.shape, namesOf(SHAPES));
  const grids = listed("grid", options.grid, GRID_NAMES) ??
    GRID_NAMES.filter((grid) => !shapes || grid !== "polar");
  const typeface = await typefaceOf(options.font, spell);
  typeface.widthOf(title);

  const [[frame], [keyFrame]] = [perPage, book.KEYS_PER_PAGE].map((each) =>
    book.framesOf(layout, 2, each)
  );
  const difficultyOf = (graph: RoomGraph, route: number[]): number =>
    hardnessOf(surveyOf(graph), () => route).difficulty!;
  const entries = contentsOf(
    { count, grids, shapes, levels, seed, frame, keyFrame, difficultyOf },
    (done) => onProgress?.(0.2 * done / count),
  );
  function* pages(): Generator<Figure> {
    let done = 0;
    for (const page of book.bookPages(layout, entries, title, typeface, options)) {
      onProgress?.(0.2 + 0.8 * done++ / layout.pages);
      yield page;
    }
  }
  const chunks = inChunks(await pdfOf(pages(), title, () => Promise.resolve(typeface)));
  const puzzles = entries.map((
    { graph, route, shape, difficulty, recipe: { seed, columns, rows, algorithm } },
    at,
  ) => ({
    number: at + 1,
    ...book.pagesOf(layout, at),
    grid: graph.grid,
    shape: shape ?? null,
    rooms: graph.size,
    moves: route.length - 1,
    difficulty,
    seed,
    size: rows ? `${columns}x${rows}` : String(columns),
    algorithm,
  }));
  return { chunks, puzzles, seed };
}
