/** One go at a game: how far it has come and how long it took, kept over a reload. @module */
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { counted } from "../../core/messages/wording.ts";
import { recall, remember } from "../state/memory.ts";

const KEY = "goes";

/** So many are kept, so that Back from another maze finds the walk that was left. */
const MOST_GOES = 8;

const TICK_MS = 250;

interface KeptGo {
  name: string;
  progress?: unknown;
  /** In milliseconds. */
  spent: number;
}

function keptGoes(): KeptGo[] {
  return [recall(KEY) ?? []].flat().map((go) => Object(go));
}

export class Go {
  readonly #name: string;
  #progress: unknown;
  #spent: number;
  /** When the clock was started, while it runs. */
  #since?: number;

  /** It carries on with the last go of this name. */
  constructor(name: string) {
    const kept = keptGoes().find((go) => go.name === name);
    this.#name = name;
    this.#progress = kept?.progress;
    this.#spent = Number(kept?.spent) || 0;
  }

  /** Whatever was last kept, which an earlier page may have written. */
  get progress(): unknown {
    return this.#progress;
  }

  get spent(): number {
    return this.#spent + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  keep(progress: unknown): void {
    this.#progress = progress;
    const others = keptGoes().filter(({ name }) => name !== this.#name);
    const go: KeptGo = { name: this.#name, progress, spent: this.spent };
    remember(KEY, [go, ...others].slice(0, MOST_GOES));
  }

  runClock(isRunning: boolean): void {
    this.#spent = this.spent;
    this.#since = isRunning ? performance.now() : undefined;
    this.keep(this.#progress);
  }

  resetClock(): void {
    this.#spent = 0;
    this.#since = undefined;
  }
}

/** The time and the moves. The clock runs only while this is in sight. */
export function Score({ go, moves, isOver }: { go: Go; moves: number; isOver: boolean }): VNode {
  const isUnderWay = moves > 0 && !isOver;
  const [, setNow] = useState(0);
  useLayoutEffect(() => {
    if (!isUnderWay) return;
    const redraw = (): void => setNow(performance.now());
    const follow = (): void => go.runClock(!document.hidden);
    const stop = (): void => go.runClock(false);
    const listening = new AbortController();
    document.addEventListener("visibilitychange", follow, { signal: listening.signal });
    addEventListener("pagehide", stop, { signal: listening.signal });
    const ticks = setInterval(redraw, TICK_MS);
    follow();
    return () => {
      listening.abort();
      clearInterval(ticks);
      stop();
      redraw();
    };
  }, [go, isUnderWay]);
  const seconds = Math.floor(go.spent / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return <p role="timer" class="score">{time} · {counted(moves, "move")}</p>;
}
