/** What each command is for. The main help shows these, and need not load every command for them. @module */

export type CommandName =
  | "play"
  | "solve"
  | "trace"
  | "generate"
  | "studio"
  | "replay"
  | "book"
  | "worksheets"
  | "convert"
  | "inspect";

export interface Purpose {
  summary: string;
  /** What to type after `maze`, and what it does. The main help shows the first. */
  examples: [string, string][];
}

export const PURPOSES: Record<CommandName, Purpose> = {
  play: {
    summary: "play the trail game, or walk through the maze in a file",
    examples: [
      ["play", "find a prize while your own trail walls you in"],
      ["play --keys --prize random", "the same on the arrow keys"],
      ["play small.txt", "walk through a sample"],
    ],
  },
  solve: {
    summary: "find a way from the start to a goal",
    examples: [
      ["solve big.txt", "solve a sample"],
      ["solve lab.txt --start 1,1 --goal 13,13 -a recursive -o solved.txt", "solve a course file"],
      ["solve loops.txt -a recursive --animate", "watch the recursion"],
      ["solve maze.png --shortest -o key.png", "draw the shortest route through a picture"],
      ["solve arena.map --scenarios arena.map.scen", "run a benchmark"],
    ],
  },
  trace: {
    summary: "draw the way through a picture of any maze",
    examples: [
      ["trace photo.jpg", "solve a photo, into photo.solved.png"],
      ["trace sheet.png --start 40,12 --goal 700,655 -o key.png", "say where the ends are"],
    ],
  },
  generate: {
    summary: "make a new maze, or a puzzle of any shape",
    examples: [
      ["generate 41x21", "print a new maze"],
      ["generate 61x41 -a wilson --seed 7 --braid 0.3 -o loops.txt", "save one with loops"],
      ["generate 31x31 --count 30 -o 'maze{n}.txt'", "make one for each of a class"],
      ["generate 25 --grid hex --shape heart -o heart.pdf", "make a puzzle to print"],
    ],
  },
  studio: {
    summary: "write a page that does all this in a browser",
    examples: [["studio", "write the page, and print its address"]],
  },
  replay: {
    summary: "watch solvers or generators race",
    examples: [
      ["replay loops.txt", "recursion against breadth-first search"],
      ["replay loops.txt -a wall-follower,tremaux,astar -o race.html", "a page for the class"],
      ["replay 41x41 -a prim,kruskal,wilson -o making.gif", "three ways to make a maze"],
    ],
  },
  book: {
    summary: "make a print-ready book of puzzles, and its cover",
    examples: [
      ["book -o book.pdf", "fifty puzzles, with their answers"],
      ["book -o kids.pdf --age 4..6 --theme animals --cover cover.pdf", "a children's book"],
    ],
  },
  worksheets: {
    summary: "make a sheet for each pupil, and the keys",
    examples: [
      ["worksheets -o class.pdf --keys keys.pdf --age 6", "thirty sheets, and their answers"],
      ["worksheets -o class.pdf --names class.csv --text '{name}'", "each pupil's name as a maze"],
    ],
  },
  convert: {
    summary: "write a maze in another format",
    examples: [
      ["convert small.txt small.png", "draw a maze"],
      [
        "convert solved.txt puzzle.svg --clear --style lines",
        "print the puzzle without its answer",
      ],
      ["convert contest.maz - --format micromouse", "show a binary micromouse file"],
    ],
  },
  inspect: {
    summary: "measure mazes, and check their marked paths",
    examples: [
      ["inspect loops.txt", "count dead ends, junctions and loops"],
      ["inspect answers --against puzzle.txt", "mark a class's answers"],
      ["inspect answers --against 'maze{n}.txt' --csv", "a gradebook, with a maze for each"],
    ],
  },
};
