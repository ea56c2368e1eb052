/** How many mazes a set can have. @module */
import { MOST_SHEETS, mostPuzzles } from "../../core/print/limits.ts";
import { SCHEMAS, type Settings } from "../state/settings.ts";

export function mostMazes(settings: Settings["print"]): number {
  if (settings.kind === "worksheets") return MOST_SHEETS;
  const most = mostPuzzles({
    perPage: Number(settings.perPage),
    keysPerPage: Number(settings.keysPerPage),
    hasCopyright: settings.copyright !== "",
    blankBacks: settings.blankBacks,
  });
  return Math.min(most, SCHEMAS.print.count.most);
}
