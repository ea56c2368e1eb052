/** The job of the view Play. @module */
import { cleared } from "../../core/files/read.ts";
import type { Course } from "../../core/game/course.ts";
import { gridCourse, puzzleCourse } from "../../core/game/courses.ts";
import type { Context } from "./context.ts";
import { commandsFor, drawn, made, type MakeInput } from "./make.ts";
import { LONGEST_PLAYED, opened, readOptions, type SolveInput } from "./opening.ts";
import { commandLine, type Commands, textOf } from "./products.ts";
import { endsFault } from "./solve_cells.ts";
import { svgOf } from "./written.ts";

export interface Game {
  svg: string;
  course: Course;
  commands: Commands;
}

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
  // Icons and arrows stand outside the walls, and would take a phone's width from the maze.
  const plain = { ...bare.settings, startIcon: "", goalIcon: "", markers: "none" as const };
  return {
    svg: textOf(await drawn({ ...bare, settings: plain }, result, "svg")),
    course: puzzleCourse(result.graph)!,
    commands: commandsFor(bare, result, ["svg"]),
  };
}

/** Whether `course` would take this file. */
export function isPlayable(input: SolveInput): Promise<boolean> {
  return openedGame(input).then(() => true, () => false);
}

async function openedGame(input: SolveInput): Promise<Game> {
  const { file, settings } = input;
  const found = await opened(input);
  const refusal = (why: string): Error => new Error(`This file cannot be played\n${why}`);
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
  if (Math.max(width, height) > LONGEST_PLAYED) {
    throw refusal(
      `it is ${width} by ${height}, and a game has at most ${LONGEST_PLAYED} squares a side`,
    );
  }
  if (endsFault(contents, ends)) throw refusal("point at its ends first, under Solve");
  const line = commandLine("play", file.name, { ...readOptions(settings), ...ends });
  return await gameOf(contents.grid, gridCourse(contents.grid, ends), line);
}
