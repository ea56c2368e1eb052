/**
 * Taking in a file that is chosen, dropped, pasted or typed. A picture that is refused replaces
 * nothing. A text is taken as it is, since settings or an edit can help it.
 *
 * @module
 */
import { useEffect } from "preact/hooks";
import { keep, type Kept, namedText } from "../state/kept.ts";
import { initialOf, type Settings } from "../state/settings.ts";
import { DRAWING_SIDE, redrawn, taken } from "../work/files.ts";
import type { Ask, Errand } from "../work/hooks.ts";

export interface Opening {
  open(file: File): void;
  openText(text: string, kept?: Partial<Settings["solve"]>): void;
  openExample(): void;
}

const SVG = "image/svg+xml";

export function isText({ type, buffer }: Kept): boolean {
  return buffer.byteLength > 0 && !/^(image|audio|video)\/|pdf$|zip$/.test(type);
}

export function useOpening(
  errand: Errand,
  onOpened: (settings: Settings["solve"]) => void,
): Opening {
  const attempt = async (
    ask: Ask,
    file: Kept,
    kept?: Partial<Settings["solve"]>,
  ): Promise<void> => {
    const settings = { ...initialOf("solve"), ...kept, file: file.id };
    if (!isText(file)) await ask("check", { settings, file });
    keep(file);
    onOpened(settings);
  };
  // A worker cannot draw an SVG.
  const keptOf = (file: File): Promise<Kept> =>
    file.type === SVG ? redrawn(file, DRAWING_SIDE) : taken(file);
  const opening: Opening = {
    open: (file) => errand.start(async (ask) => attempt(ask, await keptOf(file))),
    openText: (text, kept) =>
      errand.start((ask) => attempt(ask, namedText("maze.txt", text), kept)),
    openExample: () =>
      errand.start(async (ask) => {
        const drawing = new File([await ask("example", undefined)], "example.svg", { type: SVG });
        await attempt(ask, await redrawn(drawing, DRAWING_SIDE / 2));
      }),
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
