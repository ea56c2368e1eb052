/** The code and the stacks of a replay's page. It carries this function's text, so this imports only types. @module */
import type { LinePlayer } from "./_line_player.ts";
import type { Browser, Tag } from "./_page_browser.ts";
import type { PageData } from "./_page_data.ts";

/** Returns what shows the line that `lines` is at, in every listing. */
export function mountLessons(browser: Browser, data: PageData, lines: LinePlayer): () => void {
  const { document } = browser;
  const SIDES = ["east", "north", "west", "south"];
  const ARROWS = ["→", "↑", "←", "↓"];
  /** The height of a frame, as in the style. */
  const FRAME_EMS = 1.5;
  const lessons = [...document.querySelectorAll(".lesson")];
  const stacks = lessons.map((lesson) => lesson.querySelector(".stack"));

  const pointOf = ({ column, row }: { column: number; row: number }): string =>
    `(${column}, ${data.origin === "top-left" ? row : data.height - 1 - row})`;
  const frameMarkup = (solver: string, depth: number): string => {
    const frame = lines.frameAt(depth);
    const arrows = ARROWS.map((arrow, side) => {
      const tag = side < frame.side ? "s" : side === frame.side ? "mark" : "span";
      return `<${tag}>${arrow}</${tag}>`;
    });
    const isTop = depth === lines.heightOf(solver) - 1;
    const side = SIDES[frame.side] ?? (frame.side < 0 ? "" : "none");
    return `<li class="${isTop ? "top" : ""}" style="--depth:${depth}">` +
      `<small>${depth.toLocaleString("en")}</small> ` +
      `<span class="call">${data.listings[solver].entry} <b>${pointOf(frame)}</b></span> ` +
      `<span class="arrows" aria-hidden="true">${arrows.join("")}</span> <em>${side}</em></li>`;
  };
  // Only the frames in sight are in the page, so a stack of any depth takes the same time.
  const drawStack = (lesson: Tag): void => {
    const { solver } = lesson.dataset;
    const stack = lesson.querySelector(".stack");
    const list = stack.querySelector("ol");
    const height = lines.heightOf(solver);
    list.style.setProperty("--frames", String(height));
    const pitch = FRAME_EMS * parseFloat(browser.getComputedStyle(list).fontSize);
    const newest = height - 1 - Math.floor(stack.scrollTop / pitch);
    const oldest = Math.max(0, newest - Math.ceil(stack.clientHeight / pitch));
    const frames: string[] = [];
    for (let depth = newest; depth >= oldest; depth--) frames.push(frameMarkup(solver, depth));
    list.innerHTML = frames.join("");
    lesson.querySelector(".depth").textContent = height > 0
      ? `depth ${(height - 1).toLocaleString("en")}`
      : "empty";
  };
  const drawCode = (lesson: Tag): void => {
    const { line, says, waits } = data.listings[lesson.dataset.solver].cues[lines.beat.moment];
    [...lesson.querySelectorAll("code")].forEach((code, at) => {
      code.classList.toggle("lit", at + 1 === line);
    });
    lesson.classList.toggle("waits", waits === true);
    const frame = lines.frameAt(Math.max(0, lines.beat.height - 1));
    lesson.querySelector(".says").textContent = says
      .replace("{p}", pointOf(frame))
      .replace("{side}", SIDES[frame.side])
      .replace("{next}", pointOf(lines.beside(frame)));
  };
  // On the maze, a ring lies round the cell that the lit line is about.
  const drawRing = (): void => {
    const { moment, height } = lines.beat;
    const frame = lines.frameAt(Math.max(0, height - 1));
    const isAboutNext = ["next", "free", "wall", "marked"].includes(moment);
    const { column, row } = isAboutNext ? lines.beside(frame) : frame;
    const ring = document.querySelector("#ring");
    const isInside = column >= 0 && column < data.width && row >= 0 && row < data.height;
    ring.hidden = height === 0 || !isInside;
    ring.style.setProperty("left", `${100 * (column + 0.5) / data.width}%`);
    ring.style.setProperty("top", `${100 * (row + 0.5) / data.height}%`);
  };

  stacks.forEach((stack, at) => {
    new browser.ResizeObserver(() => drawStack(lessons[at])).observe(stack);
    stack.addEventListener("scroll", () => {
      drawStack(lessons[at]);
      // The stacks scroll as one, unless the calls have begun to return from the goal.
      const height = lines.heightOf(lessons[at].dataset.solver);
      stacks.forEach((other, index) => {
        const isAlike = lines.heightOf(lessons[index].dataset.solver) === height;
        if (isAlike && Math.abs(other.scrollTop - stack.scrollTop) >= 1) {
          other.scrollTop = stack.scrollTop;
        }
      });
    });
  });
  return () => {
    for (const stack of stacks) stack.scrollTop = 0;
    lessons.forEach(drawCode);
    lessons.forEach(drawStack);
    drawRing();
  };
}
