/** The job of the view Play. @module */
import { endsMissing } from "../../core/files/ends.ts";
import { cleared } from "../../core/files/read.ts";
import type { Course } from "../../core/game/course.ts";
import { gridCourse, puzzleCourse } from "../../core/game/courses.ts";
import type { Context } from "./context.ts";
import { commandsFor, drawn, made, type MakeInput } from "./make.ts";
import { opened, readOptions, type SolveInput } from "./opening.ts";
import { commandLine, type Commands, textOf } from "./products.ts";
import { svgOf } from "./written.ts";

export interface Game {
  svg: string;
  course: Course;
  commands: Commands;
}

/** Past this, a cell is too small on a screen to follow. */
const LONGEST_SIDE = 301;

export async function course(
  input: { made: MakeInput } | { opened: SolveInput },
  context: Context,
): Promise<Game> {
  if ("opened" in input) return await openedGame(input.opened);
  const bare = {
    ...input.made,
    settings: { ...input.made.settings, answer: false, title: "", caption: "" },
  };
  const result = await made(bare, context);
  return {
    svg: textOf(await drawn(bare, result, "svg")),
    course: puzzleCourse(result.graph)!,
    commands: commandsFor(bare, result, ["svg"]),
  };
}

async function openedGame(input: SolveInput): Promise<Game> {
  const { file, settings } = input;
  const found = await opened(input);
  const refusal = (why: string): Error => new Error(`Cannot play ${file.name}: ${why}`);
  const gameOf = async (
    subject: Parameters<typeof svgOf>[0],
    course: Course | undefined,
    line: string,
  ): Promise<Game> => {
    if (!course) throw refusal("it has no way through");
    return { svg: await svgOf(subject), course, commands: { lines: [line], inputs: [file] } };
  };
  if (found.kind === "picture") throw refusal("a photo or a drawing can be solved, but not walked");
  if (found.kind === "puzzle") {
    const bare = cleared(found);
    const line = commandLine("convert", file.name, { clear: true }) + " maze.svg";
    return await gameOf(bare, puzzleCourse(found.puzzle.graph), line);
  }
  const { contents, ends } = found;
  const { width, height } = contents.grid;
  if (Math.max(width, height) > LONGEST_SIDE) {
    throw refusal(`${width}x${height} is past the limit of ${LONGEST_SIDE} cells a side`);
  }
  if (endsMissing(contents, ends).length > 0) throw refusal("point at its ends first, under Solve");
  const line = commandLine("play", file.name, { ...readOptions(settings), ...ends });
  return await gameOf(contents.grid, gridCourse(contents.grid, ends), line);
}
