/** `maze solve --animate`. @module */
import type { GridContents } from "../../../core/files/contents.ts";
import { raceSolvers } from "../../../core/replay/race.ts";
import { usualSpeed } from "../../../core/replay/replay.ts";
import type { Host } from "../../host/host.ts";
import { playBack } from "../../terminal/playback.ts";
import type { Job } from "./job.ts";

/** Plays back what the solver does. */
export function animate(
  host: Host,
  contents: GridContents,
  options: Job["options"],
): Promise<void> {
  const replay = raceSolvers(contents, "screen", options, [options.algorithm]);
  return playBack(host, replay, { title: "Solving", speed: usualSpeed(replay), closesAtEnd: true });
}
