/** Short, slow and obviously right solvers, over rows of characters with y counted upwards. */

export type XY = { x: number; y: number };

export function cellsOf(rows: string[]) {
  return rows.map((row) => [...row]).reverse();
}

export function rowsOf(cells: string[][]) {
  return cells.map((row) => row.join("")).reverse();
}

export function pointsOf(rows: string[], characters: string): XY[] {
  return cellsOf(rows).flatMap((row, y) =>
    row.flatMap((cell, x) => characters.includes(cell) ? [{ x, y }] : [])
  );
}

/** The brief's algorithm, word for word. */
export function textbookSolve(rows: string[]) {
  const cells = cellsOf(rows);
  function findGoal(x: number, y: number, first = false): boolean {
    const cell = cells[y]?.[x];
    if (cell === "G") return true;
    if (cell !== " " && !first) return false;
    if (!first) cells[y][x] = "P";
    if (findGoal(x + 1, y) || findGoal(x, y + 1) || findGoal(x - 1, y) || findGoal(x, y - 1)) {
      return true;
    }
    if (!first) cells[y][x] = ".";
    return false;
  }
  const [start] = pointsOf(rows, "S");
  return { solved: findGoal(start.x, start.y, true), rows: rowsOf(cells) };
}

const isOpen = (cells: ArrayLike<string>[], x: number, y: number) => (cells[y]?.[x] ?? "#") !== "#";

/** The cost of one step, or Infinity if it is not allowed. */
export function stepCost(cells: ArrayLike<string>[], a: XY, b: XY, diagonal: boolean) {
  const dx = Math.abs(a.x - b.x);
  const dy = Math.abs(a.y - b.y);
  if (!isOpen(cells, a.x, a.y) || !isOpen(cells, b.x, b.y)) return Infinity;
  if (dx + dy === 1) return 1;
  if (!diagonal || dx !== 1 || dy !== 1) return Infinity;
  return isOpen(cells, a.x, b.y) && isOpen(cells, b.x, a.y) ? Math.SQRT2 : Infinity;
}

/** The cost of walking `path`: Infinity if it jumps or crosses a wall. */
export function pathCost(rows: string[], path: XY[], diagonal: boolean) {
  const cells = rows.toReversed();
  return path.slice(1).reduce((sum, to, at) => sum + stepCost(cells, path[at], to, diagonal), 0);
}

/** Dijkstra's algorithm: the cost from `start` to each cell, as `[y][x]`. */
export function dijkstra(rows: string[], start: XY, diagonal: boolean, price = (_: XY) => 1) {
  const cells = cellsOf(rows);
  const costs = cells.map((row) => row.map(() => Infinity));
  const waiting = [{ x: start.x, y: start.y, cost: 0 }]; // The cheapest is last.
  if (cells[start.y][start.x] !== "#") costs[start.y][start.x] = 0;
  for (let at = waiting.pop(); at; at = waiting.pop()) {
    if (at.cost > costs[at.y][at.x]) continue;
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        const to = { x: at.x + dx, y: at.y + dy, cost: 0 };
        const step = stepCost(cells, at, to, diagonal);
        if (step === Infinity) continue;
        to.cost = at.cost + step * price(to);
        if (to.cost >= costs[to.y][to.x]) continue;
        costs[to.y][to.x] = to.cost;
        const place = waiting.findIndex((other) => other.cost <= to.cost);
        waiting.splice(place < 0 ? waiting.length : place, 0, to);
      }
    }
  }
  return costs;
}

/** Breadth-first search, cell by cell: the rows, with a dot on each cell that it reached. */
export function textbookSpread(rows: string[]) {
  const cells = cellsOf(rows);
  const queue = pointsOf(rows, "S");
  for (const at of queue) {
    for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const x = at.x + dx;
      const y = at.y + dy;
      if (cells[y]?.[x] === "G") return rowsOf(cells);
      if (cells[y]?.[x] !== " ") continue;
      cells[y][x] = ".";
      queue.push({ x, y });
    }
  }
  return rowsOf(cells);
}
