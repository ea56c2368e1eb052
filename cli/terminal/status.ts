import type { Host } from "../host/host.ts";

/** Offers a line of progress. It is shown if enough time has passed, or if it is wanted `now`. */
export type Status = (describe: () => string, now?: boolean) => void;

const FIRST_DELAY_MS = 150;
const DELAY_MS = 100;

/** Lets `work` show its progress on a terminal's stderr, in one line that is erased at the end. */
export async function withStatus<Result>(
  { stderr }: Host,
  work: (status: Status) => Result | Promise<Result>,
): Promise<Result> {
  let shown = "";
  let due = performance.now() + FIRST_DELAY_MS;
  const show = (line: string): void => {
    if (line !== shown) stderr.write(`\r\x1b[K${line}`);
    shown = line;
    due = performance.now() + DELAY_MS;
  };
  try {
    return await work((describe, now) => {
      if (stderr.isTerminal && (now || performance.now() >= due)) show(describe());
    });
  } finally {
    show("");
  }
}
