/** The forms in which people and programs hand in a route. */
export type Cell = [column: number, row: number];

export interface Task {
  rows: string[];
  /** From the start. A wrong one may cross a wall, or end anywhere. */
  route: Cell[];
}

const lines = (rows: string[]) => `${rows.join("\n")}\n`;
const header = (rows: string[]) => `${rows[0].length} ${rows.length}\n`;

/** The rows with `mark` on the route, but for the markers. */
function drawn({ rows, route }: Task, mark: string | ((step: number) => string) = "P") {
  const cells = rows.map((row) => [...row]);
  route.forEach(([column, row], step) => {
    if ("SG".includes(cells[row][column])) return;
    cells[row][column] = typeof mark === "string" ? mark : mark(step);
  });
  return cells.map((row) => row.join(""));
}

const respelled = (rows: string[], symbols: Record<string, string>, separator = "") =>
  rows.map((row) => [...row].map((symbol) => symbols[symbol] ?? symbol).join(separator));

/** Each step as 0 to 3: up, right, down, left. */
const sidesOf = (route: Cell[]) =>
  route.slice(1).map(([column, row], step) => {
    const [fromColumn, fromRow] = route[step];
    return row === fromRow ? column > fromColumn ? 1 : 3 : row > fromRow ? 2 : 0;
  });
const named = (route: Cell[], names: string | string[]) =>
  sidesOf(route).map((side) => names[side]);
const WORDS = ["up", "right", "down", "left"];
const roomsOf = (route: Cell[]) => route.filter(([column, row]) => column % 2 && row % 2);
const stretches = (route: Cell[]) => named(route, "URDL").join("").match(/(.)\1*/g)!;

export const DRAWINGS: Record<string, (task: Task) => string> = {
  "the brief's file": (task) => header(task.rows) + lines(drawn(task)),
  "no header": (task) => lines(drawn(task)),
  "saved on Windows": (task) => `\ufeff${lines(drawn(task)).replaceAll("\n", "\r\n")}`,
  "the ends written over": (task) => lines(respelled(drawn(task), { S: "P", G: "P" })),
  "visited cells all round": (task) => lines(respelled(drawn(task), { " ": "." })),
  "dots under a header": (task) => header(task.rows) + lines(drawn(task, ".")),
  "dots": (task) => lines(drawn(task, ".")),
  "small p": (task) => lines(drawn(task, "p")),
  "stars on dots": (task) => lines(respelled(drawn(task, "*"), { " ": "." })),
  "crosses, to E": (task) => lines(respelled(drawn(task, "X"), { G: "E" })),
  "arrows": (task) => lines(drawn(task, (step) => named(task.route, "^>v<")[step] ?? "v")),
  "blocks and bullets": (task) => lines(respelled(drawn(task, "•"), { "#": "█" })),
  "emoji": (task) => lines(respelled(drawn(task), { "#": "⬛", " ": "⬜", P: "🟩", S: "🐭" })),
  "spaced": (task) => lines(respelled(drawn(task, "o"), {}, " ")),
  "doubled": (task) => lines(drawn(task).map((row) => row.replace(/./g, "$&$&"))),
  "a matrix": (task) => lines(respelled(drawn(task), { "#": "1", " ": "0", P: "2" }, ",")),
  "Python's lists": (task) =>
    lines(drawn(task, "+").map((row) => `[${[...row].map((cell) => `'${cell}'`).join(", ")}]`)),
  "JSON": (task) => JSON.stringify(drawn(task)),
  "numbered rows": (task) => lines(drawn(task).map((row, at) => `${at}`.padStart(2) + ` ${row}`)),
  "a blank line after each row": (task) => lines(drawn(task).map((row) => `${row}\n`)),
  "in a message": (task) =>
    `Dear teacher,\n\n\`\`\`\n${lines(drawn(task).map((row) => `  ${row}`))}\`\`\`\nSee you\n`,
  "before and after": (task) => `Before:\n${lines(task.rows)}After:\n${lines(drawn(task))}Done\n`,
  "one on top of the other": (task) => lines([...task.rows, ...drawn(task, "o")]),
  "after a prompt": (task) => `Enter a file name: ${lines(drawn(task))}`,
  "in colour": (task) => lines(respelled(drawn(task), { P: "\x1b[1;32mP\x1b[0m" })),
};

const points = (route: Cell[], write: (column: number, row: number) => string) =>
  route.map(([column, row]) => write(column, row));

export const ROUTES: Record<string, (task: Task) => string> = {
  "NESW": ({ route }) => named(route, "NESW").join(""),
  "URDL, small": ({ route }) => `${named(route, "urdl").join("")}\n`,
  "letters in a list": ({ route }) => JSON.stringify(named(route, "URDL")),
  "words": ({ route }) => `Path: ${named(route, WORDS).join(" -> ")}\n`,
  "the compass, numbered": ({ route }) =>
    lines(
      named(route, ["North", "East", "South", "West"]).map((word, at) => `${at + 1}. Go ${word}`),
    ),
  "bare step numbers": ({ route }) => lines(named(route, WORDS).map((word, at) => `${at} ${word}`)),
  "with a legend": ({ route }) => `${named(route, "URDL").join("")}\n(Moves: U/D/L/R)\n`,
  "under a heading with a point": ({ route }) =>
    `Goal: (9, 9)\nSolving from (3, 1)\n${lines(points(route, (x, y) => `(${x}, ${y})`))}`,
  "tokens": ({ route }) => named(route, WORDS).map((word) => `<|${word}|>`).join(""),
  "arrows": ({ route }) => named(route, "↑→↓←").join(" "),
  "counts after": ({ route }) => stretches(route).map((run) => run[0] + run.length).join(""),
  "counts before": ({ route }) =>
    stretches(route).map((run) => `${run.length} ${WORDS["URDL".indexOf(run[0])]}`).join(", "),
  "after some thought": ({ route }) =>
    "I first went down, but that is not right. So I went back up.\n\n" +
    `**Final answer:** ${named(route, WORDS).join(", ")}`,
  "below the maze": ({ rows, route }) => `${lines(rows)}Moves: ${named(route, "NESW").join("")}\n`,
  "row, column": ({ route }) => `[${points(route, (x, y) => `(${y}, ${x})`).join(", ")}]`,
  "x y on lines": ({ route }) => lines(points(route, (x, y) => `${x} ${y}`)),
  "a quoted table": ({ route }) =>
    `"x","y"\n${lines(points(route, (x, y) => `"${x}.0","${y}.0"`))}`,
  "from the bottom": ({ rows, route }) =>
    points(route, (x, y) => `${x},${rows.length - 1 - y}`).join(" "),
  "from the goal": ({ rows, route }) =>
    lines(points(route.toReversed(), (x, y) => `(${x}, ${rows.length - 1 - y})`)),
  "counted from 1": ({ route }) => lines(points(route, (x, y) => `row ${y + 1}, col ${x + 1}`)),
  "objects": ({ route }) => JSON.stringify(route.map(([x, y]) => ({ x, y })), null, 2),
};

/** These need a lattice. */
export const BY_ROOMS: Record<string, (task: Task) => string> = {
  "words by rooms": ({ route }) => named(roomsOf(route), WORDS).join(" "),
  "points of rooms": ({ route }) =>
    `<PATH_START> ${
      points(roomsOf(route), (x, y) => `(${y >> 1},${x >> 1})`).join(" ")
    } <PATH_END>`,
  "the cells of rooms": ({ route }) => points(roomsOf(route), (x, y) => `(${x}, ${y})`).join(),
  "only the rooms marked": ({ rows, route }) => lines(drawn({ rows, route: roomsOf(route) }, "*")),
};
