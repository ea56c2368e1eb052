/** What the parts of a view are given. @module */
import type { Settings } from "../state/settings.ts";
import type { Change } from "../state/use_session.ts";

export interface MakeProps {
  settings: Settings["make"];
  change: Change<"make">;
}

export interface PrintProps {
  settings: Settings["print"];
  change: Change<"print">;
}

export interface ExploreProps {
  settings: Settings["explore"];
  change: Change<"explore">;
}

export interface SolveProps {
  settings: Settings["solve"];
  change: Change<"solve">;
}
