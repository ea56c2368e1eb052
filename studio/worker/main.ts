/// <reference lib="dom" />
/** A worker: it runs each job that it is sent, and replies with the output or the refusal. @module */
import { MazeFormatError } from "../../mod.ts";
import type { Context } from "./context.ts";
import { JOBS, type Reply, type Request } from "./jobs.ts";

const reply = (message: Reply): void => postMessage(message);

onmessage = async ({ data: { name, input, font } }: MessageEvent<Request>): Promise<void> => {
  let told = -1;
  const context: Context = {
    font: new Uint8Array(font),
    onProgress(share): void {
      const percent = Math.floor(100 * share);
      if (percent !== told) reply({ progress: share });
      told = percent;
    },
  };
  try {
    reply({ output: await JOBS[name](input as never, context) });
  } catch (error) {
    const suggestion = error instanceof MazeFormatError ? error.suggestion : undefined;
    reply({ message: (error as Error).message, suggestion });
  }
};
