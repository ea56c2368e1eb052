/** The workers that run the library, so that the page never waits for it. @module */
import type { Suggestion } from "../../mod.ts";
import type { Input, JobName, Output, Reply, Request } from "../worker/jobs.ts";
import type { DecodingRequest } from "../worker/page_decoding.ts";
import { answerDecoding } from "./decoding.ts";

async function embedded(id: string): Promise<ArrayBuffer> {
  const text = atob(document.getElementById(id)!.textContent!);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return await new Response(stream).arrayBuffer();
}

export const FONT = embedded("font");
const SCRIPT = embedded("worker").then((code) =>
  URL.createObjectURL(new Blob([code], { type: "text/javascript" }))
);

/** A job that the library refused, or that failed. */
export class Refusal extends Error {
  constructor(message: string, readonly suggestion?: Suggestion) {
    super(message);
  }
}

/** A job that was stopped, or that a newer one overtook. */
export class Stopped extends Error {}

interface Task {
  request: Omit<Request, "font">;
  resolve(output: never): void;
  reject(error: Error): void;
  onProgress(share: number): void;
}

/** A job that takes this long with a newer one waiting is given up, and its worker with it. */
const PATIENCE_MS = 500;

/** Runs one job at a time. */
export class Helper {
  readonly #keepsAll: boolean;
  #worker?: Worker;
  #running?: Task;
  #waiting: Task[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  /** A preview needs only the `newest` job, and files must `all` be made. */
  constructor(keeps: "newest" | "all") {
    this.#keepsAll = keeps === "all";
  }

  run<Name extends JobName>(
    name: Name,
    input: Input<Name>,
    onProgress: (share: number) => void,
  ): Promise<Output<Name>> {
    return new Promise((resolve, reject) => {
      if (!this.#keepsAll) this.#dropWaiting();
      this.#waiting.push({ request: { name, input }, resolve, reject, onProgress });
      if (!this.#running) this.#next();
      else if (!this.#keepsAll) {
        this.#timer ??= setTimeout(() => this.#abandon(new Stopped()), PATIENCE_MS);
      }
    });
  }

  stop(): void {
    this.#dropWaiting();
    if (this.#running) this.#abandon(new Stopped());
  }

  #dropWaiting(): void {
    for (const task of this.#waiting.splice(0)) task.reject(new Stopped());
  }

  #abandon(error: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#running?.reject(error);
    this.#next();
  }

  async #next(): Promise<void> {
    const task = this.#waiting.shift();
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#running = task;
    const [script, font] = await Promise.all([SCRIPT, FONT]);
    if (!task || task !== this.#running) return;
    this.#worker ??= new Worker(script);
    this.#worker.onmessage = ({ data }: MessageEvent<Reply | DecodingRequest>) => {
      if (task !== this.#running) return;
      if ("decode" in data) return answerDecoding(data);
      if ("progress" in data) return task.onProgress(data.progress);
      if ("output" in data) task.resolve(data.output as never);
      else task.reject(new Refusal(data.message, data.suggestion));
      this.#next();
    };
    this.#worker.onerror = () =>
      this.#abandon(new Refusal("The browser could not finish this\nTry something smaller"));
    this.#worker.postMessage({ ...task.request, font });
  }
}
