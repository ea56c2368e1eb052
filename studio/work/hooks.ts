/** The two ways in which a view asks for work. @module */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Input, JobName, Output } from "../worker/jobs.ts";
import { Helper, Refusal, Stopped } from "./helper.ts";

/** Two, so that a change of settings does not stop a file from being saved. */
const PREVIEWS = new Helper("newest");
const ERRANDS = new Helper("all");

export interface Work {
  isBusy: boolean;
  /** From 0 to 1, where it is known. */
  progress?: number;
  refusal?: Refusal;
  stop(): void;
}

export interface Preview<Name extends JobName> extends Work {
  /** The last that came out well, which stays while another is made or refused. */
  shown?: { input: Input<Name>; output: Output<Name> };
  wasStopped: boolean;
  retry(): void;
}

/** Runs a job whenever its input changes, unless that is absent. */
export function usePreview<Name extends JobName>(name: Name, input?: Input<Name>): Preview<Name> {
  const [tries, setTries] = useState(0);
  const [shown, setShown] = useState<Preview<Name>["shown"]>();
  const [ended, setEnded] = useState<{ key: string; error?: Error }>();
  const [progress, setProgress] = useState<number>();
  const key = JSON.stringify([input, tries]);

  useLayoutEffect(() => {
    if (input === undefined) return;
    let isNewest = true;
    setProgress(undefined);
    setEnded(undefined);
    PREVIEWS.run(name, input, setProgress).then((output) => {
      setShown({ input, output });
      if (isNewest) setEnded({ key });
    }, (error) => isNewest && setEnded({ key, error }));
    return () => {
      isNewest = false;
    };
  }, [key]);

  const hasEnded = ended?.key === key;
  const error = hasEnded ? ended.error : undefined;
  return {
    shown,
    progress,
    isBusy: input !== undefined && !hasEnded,
    refusal: error instanceof Refusal ? error : undefined,
    wasStopped: error instanceof Stopped,
    stop: () => PREVIEWS.stop(),
    retry: () => setTries(tries + 1),
  };
}

export type Ask = <Name extends JobName>(name: Name, input: Input<Name>) => Promise<Output<Name>>;

export interface Errand extends Work {
  /** What the last one said when it was done. */
  report?: string;
  start(errand: (ask: Ask) => Promise<string | void>): void;
  dismiss(): void;
}

/** Something that is done once, on request: opening, saving or copying. */
export function useErrand(): Errand {
  const [state, setState] = useState<Omit<Errand, "start" | "stop" | "dismiss">>({ isBusy: false });
  const underWay = useRef(0);
  const ask: Ask = (name, input) =>
    ERRANDS.run(name, input, (progress) => setState((before) => ({ ...before, progress })));
  return {
    ...state,
    stop: () => ERRANDS.stop(),
    dismiss: () => setState(({ isBusy }) => ({ isBusy })),
    async start(errand): Promise<void> {
      const end = (outcome: Pick<Errand, "report" | "refusal">): void => {
        underWay.current--;
        const isBusy = underWay.current > 0;
        // The fault of one must not be hidden by the success of the next.
        setState(({ refusal }) => ({ isBusy, refusal, ...outcome }));
      };
      underWay.current++;
      setState({ isBusy: true });
      try {
        end({ report: await errand(ask) ?? undefined });
      } catch (error) {
        if (error instanceof Stopped) return end({ report: "Stopped" });
        end({ refusal: error instanceof Refusal ? error : new Refusal((error as Error).message) });
      }
    },
  };
}
