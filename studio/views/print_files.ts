/** The files that the settings of Print name. @module */
import { lostNotes } from "../parts/kept_file.tsx";
import { listed } from "../state/fields.ts";
import { type Found, useAllKept } from "../state/kept.ts";
import type { Settings } from "../state/settings.ts";
import type { PrintInput } from "../worker/print_options.ts";

export interface PrintFiles extends Record<"font" | "coverPicture" | "front" | "back", Found> {
  pictures: Found[];
  /** Absent until the browser has looked for them all. */
  forJobs?: Omit<PrintInput, "settings" | "names">;
  notes: string[];
}

export function usePrintFiles(settings: Settings["print"]): PrintFiles {
  const { kind } = settings;
  const own = [settings.coverPicture, settings.front, settings.back];
  const all = useAllKept([
    settings.font,
    ...own.map((id) => kind === "book" ? id : ""),
    ...listed(settings.picture),
  ]);
  const [font, coverPicture, front, back, ...pictures] = all;
  const picture = pictures.find(({ isLost }) => isLost);
  const forJobs = {
    font: font.file,
    coverPicture: coverPicture.file,
    front: front.file,
    back: back.file,
    pictures: pictures.flatMap(({ file }) => file ?? []),
  };
  return {
    font,
    coverPicture,
    front,
    back,
    pictures,
    forJobs: all.some(({ isPending }) => isPending) ? undefined : forJobs,
    notes: lostNotes({
      picture,
      font,
      "cover picture": coverPicture,
      "PDF for the front": front,
      "PDF for the back": back,
    }),
  };
}
