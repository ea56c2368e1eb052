import { Interrupted } from "../errors.ts";
import type { Host, ScreenSize } from "../host/host.ts";
import { ENDING_SIGNALS } from "../host/signals.ts";
import { type Key, keysOf } from "./keys.ts";

/** What a full-screen mode shows: a picture for the room that it gets, between lines of text. */
export interface ScreenView {
  picture(room: ScreenSize): string[];
  heading(): string;
  footer(): string[];
}

export interface Screen {
  /** Draws the view again. */
  draw(): void;
  /** The next key, or `quit` at the end of input. Rejects with `Interrupted` on Ctrl-C. */
  key(): Promise<Key>;
}

// The alternate screen, no cursor, and no wrapping of long lines; and all that undone.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

/** Refuses, in one line, to run `what` without a terminal. */
export function requireTerminal(host: Host, what: string, { keys }: { keys: boolean }): void {
  if (host.stdout.isTerminal && (host.stdin.isTerminal || !keys)) return;
  throw new Error(`${what} needs a terminal, not a pipe or a file`);
}

/** Shows `view` full-screen while `body` runs, and gives the terminal back however that ends. */
export async function fullScreen(
  host: Host,
  view: ScreenView,
  body: (screen: Screen) => Promise<void>,
): Promise<void> {
  const { stdin, stdout } = host;
  const draw = (): void => {
    const { columns, rows } = host.screenSize();
    const footer = view.footer();
    const picture = view.picture({ columns, rows: Math.max(1, rows - 1 - footer.length) });
    const lines = [view.heading(), ...picture, ...footer].slice(0, rows);
    stdout.write(
      `\x1b[H${lines.map((line) => `\x1b[K${line}`).join("\r\n")}${
        lines.length < rows ? "\r\n\x1b[J" : ""
      }`,
    );
  };

  // A signal takes the place of the next key. With no keyboard, only a signal can come.
  const listeners = [host.onSignal("SIGWINCH", draw)];
  const signalled = new Promise<never>((_, reject) => {
    for (const [signal, status] of ENDING_SIGNALS) {
      listeners.push(host.onSignal(signal, () => reject(new Interrupted(status))));
    }
  });
  signalled.catch(() => {});
  const keys = stdin.isTerminal ? keysOf(stdin) : undefined;
  const key = async (): Promise<Key> => {
    const { value = "quit" } = await Promise.race([signalled, keys?.next() ?? signalled]);
    if (value === "interrupt") throw new Interrupted(130);
    return value;
  };

  try {
    if (keys) stdin.setRaw(true);
    stdout.write(ENTER);
    draw();
    await body({ draw, key });
  } finally {
    for (const stop of listeners) stop();
    if (keys) stdin.setRaw(false);
    stdout.write(LEAVE);
  }
}
