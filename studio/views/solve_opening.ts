/** Taking in a file that is chosen, dropped, pasted or typed. One that is refused replaces nothing. @module */
import { useEffect, useRef } from "preact/hooks";
import type { Suggestion } from "../../mod.ts";
import { keep, type Kept, namedText } from "../state/kept.ts";
import { initialOf, type Settings } from "../state/settings.ts";
import { DRAWING_SIDE, redrawn, taken } from "../work/files.ts";
import type { Ask, Errand } from "../work/hooks.ts";

export interface Opening {
  open(file: File): void;
  openText(text: string): void;
  openExample(): void;
  /** Tries the last file again, as its refusal suggested. */
  retry(suggestion: Suggestion): void;
}

const SVG = "image/svg+xml";

export function useOpening(
  errand: Errand,
  onOpened: (settings: Settings["solve"]) => void,
): Opening {
  const tried = useRef<Kept>(undefined);
  const attempt = async (ask: Ask, file: Kept, suggestion?: Suggestion): Promise<void> => {
    tried.current = file;
    const settings = {
      ...initialOf("solve"),
      ...suggestion,
      level: String(suggestion?.level ?? ""),
      file: file.id,
    };
    await ask("check", { settings, file });
    keep(file);
    onOpened(settings);
  };
  // A worker cannot draw an SVG.
  const keptOf = (file: File): Promise<Kept> =>
    file.type === SVG ? redrawn(file, DRAWING_SIDE) : taken(file);
  const opening: Opening = {
    open: (file) => errand.start(async (ask) => attempt(ask, await keptOf(file))),
    openText: (text) => errand.start((ask) => attempt(ask, namedText("maze.txt", text))),
    openExample: () =>
      errand.start(async (ask) => {
        const drawing = new File([await ask("example", undefined)], "example.svg", { type: SVG });
        await attempt(ask, await redrawn(drawing, DRAWING_SIDE / 2));
      }),
    retry: (suggestion) => errand.start((ask) => attempt(ask, tried.current!, suggestion)),
  };

  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const [file] = data?.files ?? [];
      const text = data?.getData("text/plain");
      const isTyping = (event.target as Element).matches?.("input, textarea");
      if (!file && (!text || isTyping)) return;
      event.preventDefault();
      if (file) opening.open(file);
      else opening.openText(text!);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, []);
  return opening;
}
