import type { Hardness } from "../core/util/difficulty.ts";
import { counted } from "../core/messages/wording.ts";

/** The line of `inspect` about a shortest route, if there is one. */
export function hardness({ turns, decisions, difficulty }: Hardness): string[] {
  return turns === null
    ? []
    : [`${counted(turns, "turn")}, ${counted(decisions!, "decision")}, difficulty ${difficulty}`];
}
