/** The jobs of the view Make. @module */
import { puzzleMaker } from "../../core/api/generate_puzzle.ts";
import { puzzleFromJson, puzzleToJson } from "../../core/files/json/puzzle.ts";
import type { Box } from "../../core/image/picture.ts";
import { endsForChildren, sizeAcross, sizeWith } from "../../core/print/puzzle_fitting.ts";
import { boxOfPlaces } from "../../core/rooms/openings.ts";
import type { RoomGraph } from "../../core/rooms/room_graph.ts";
import { isOutlined } from "../../core/rooms/tiling.ts";
import type { PuzzleOptions, WriteOptions } from "../../mod.ts";
import type { Kept } from "../state/kept.ts";
import { type Settings, SHAPE_NAMES } from "../state/settings.ts";
import { paperOf } from "../state/paper.ts";
import { asLabel } from "../words.ts";
import type { Context } from "./context.ts";
import {
  bytesOf,
  commandLine,
  type Commands,
  type Product,
  remembering,
  textOf,
} from "./products.ts";
import { plainly } from "./puzzle_refusals.ts";
import { masksOf } from "./shapes.ts";
import { written } from "./written.ts";

export interface MakeInput {
  settings: Settings["make"];
  picture?: Kept;
  font?: Kept;
}

export type DrawingFormat = "pdf" | "png" | "svg";

export interface Made {
  graph: RoomGraph;
  options: PuzzleOptions;
  mask?: Product;
}

type Outline = Omit<PuzzleOptions, "width">;

/** Each of these makes the outline anew, so it is kept while `_key` says that nothing has changed. */
const sized = remembering((_key: unknown[], rooms: number, outline: Outline) =>
  sizeWith(rooms, outline, asLabel)
);
const widened = remembering((_key: unknown[], across: number, outline: Outline) =>
  sizeAcross(across, outline, asLabel)
);
const usualEnds = remembering((_key: unknown[], outline: Outline) =>
  endsForChildren(outline, asLabel)
);

export function made(input: MakeInput, context: Context): Promise<Made> {
  return plainly(carved(input, context));
}

async function carved(input: MakeInput, context: Context): Promise<Made> {
  const { settings, picture } = input;
  const { shape, grid, seed, hollow, inverted } = settings;
  const painting = shape === "painted" ? settings.painting : undefined;
  const [mask] = await masksOf([{ picture, painting, hollow, inverted }]);
  const outline = {
    grid,
    shape: SHAPE_NAMES.includes(shape) ? shape : undefined,
    text: shape === "word" ? settings.word.trim() : undefined,
    mask: mask && bytesOf(mask),
    font: input.font ? bytesOf(input.font) : context.font,
  };
  if (outline.text === "") throw new Error("There is no word yet\nType one, such as a name");
  const key = [grid, shape, settings.word, painting, hollow, inverted, picture, input.font];
  const size = settings.across > 0
    ? await widened([settings.across, ...key], settings.across, outline)
    : await sized([settings.rooms, ...key], settings.rooms, outline);
  const ends = (settings.startIcon || settings.goalIcon) && !settings.start && !settings.goal
    ? await usualEnds(key, outline)
    : { start: settings.start || undefined, goal: settings.goal || undefined };
  const options = {
    ...size,
    ...outline,
    seed,
    algorithm: settings.algorithm === "backtracker" ? undefined : settings.algorithm,
    braid: settings.loops / 100 || undefined,
    ...ends,
    startIcon: settings.startIcon || undefined,
    goalIcon: settings.goalIcon || undefined,
  };
  const { graph } = (await puzzleMaker(options, asLabel)).make(seed);
  return { graph, options, mask };
}

function drawingOptions({ settings }: MakeInput, format: DrawingFormat): WriteOptions {
  return {
    startIcon: settings.startIcon || undefined,
    goalIcon: settings.goalIcon || undefined,
    markers: settings.markers === "arrows" ? undefined : settings.markers,
    mono: settings.mono || undefined,
    title: settings.title || undefined,
    caption: settings.caption || undefined,
    page: format === "pdf" ? paperOf(settings) : undefined,
  };
}

export async function drawn(
  input: MakeInput,
  { graph: exact, options: { font } }: Made,
  format: DrawingFormat,
): Promise<Product & { notes: string[] }> {
  const { answer } = input.settings;
  // The command solves the saved puzzle, which has its curves rounded.
  const graph = answer && isOutlined(exact.grid)
    ? puzzleFromJson(puzzleToJson(exact)).graph
    : exact;
  const route = answer ? graph.shortestRoute() : undefined;
  // An SVG names the default font, and draws the letters of a font that it is given.
  const needsFont = format !== "svg" || input.font !== undefined;
  const options = { ...drawingOptions(input, format), format, font: needsFont ? font : undefined };
  const name = `${answer ? "answer" : "maze"}.${format}`;
  return await written(name, { graph, route }, options);
}

export function commandsFor(
  input: MakeInput,
  { options, mask }: Made,
  formats: DrawingFormat[],
): Commands {
  const { width, height, ...rest } = options;
  const font = input.font?.name;
  const generate = (more: object): string =>
    commandLine("generate", height ? `${width}x${height}` : String(width), {
      ...rest,
      mask: mask?.name,
      font,
      ...more,
    });
  const drawing = (format: DrawingFormat): object => ({ ...drawingOptions(input, format), font });
  const lines = input.settings.answer
    ? [
      generate({ output: "maze.png" }),
      ...formats.map((format) =>
        commandLine("solve", "maze.png", { ...drawing(format), output: `answer.${format}` })
      ),
    ]
    : formats.map((format) => generate({ ...drawing(format), output: `maze.${format}` }));
  return { lines, inputs: [mask, input.font].filter((file) => file !== undefined) };
}

export interface PuzzleView {
  svg: string;
  rooms: number;
  moves: number;
  /** Rooms across. */
  width: number;
  /** The part of the drawing that an end's percentages measure. */
  places: Box;
  commands: Commands;
}

export async function puzzle(input: MakeInput, context: Context): Promise<PuzzleView> {
  const result = await made(input, context);
  const { graph } = result;
  return {
    svg: textOf(await drawn(input, result, "svg")),
    rooms: graph.size,
    moves: graph.shortestRoute()!.length - 1,
    width: result.options.width!,
    places: boxOfPlaces(graph),
    commands: commandsFor(input, result, ["pdf", "png", "svg"]),
  };
}

export async function puzzleFile(
  input: MakeInput & { format: DrawingFormat },
  context: Context,
): Promise<Product & { notes: string[] }> {
  return await drawn(input, await made(input, context), input.format);
}
