import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { drawSeed } from "../../core/util/random.ts";
import { Pick } from "../parts/controls.tsx";
import type { Session } from "../state/address.ts";
import { useKept } from "../state/kept.ts";
import type { Settings } from "../state/settings.ts";
import type { Change } from "../state/use_session.ts";
import { useErrand } from "../work/hooks.ts";
import { Trail } from "./play_trail.tsx";
import { Walk } from "./play_walk.tsx";

/** No maze that is small enough to play needs a larger file, and reading one takes long. */
const MOST_BYTES = 4_000_000;

interface Props {
  session: Session;
  change: Change<"play">;
  changeMaze: Change<"make">;
}

export function Play({ session, change, changeMaze }: Props): VNode {
  const { game, round } = session.play;
  const hasFile = useIsPlayable(session.solve) || game === "opened";
  const games = [
    { name: "made" as const, words: "Your maze" },
    ...hasFile ? [{ name: "opened" as const, words: "Your file" }] : [],
    { name: "trail" as const, words: "Trail game" },
  ];
  const chooser = (
    <Pick
      label="Game"
      value={game}
      options={games}
      onChange={(game) => change({ game })}
    />
  );
  return game === "trail"
    ? (
      <Trail key={round} round={round} onNext={() => change({ round: drawSeed() })}>
        {chooser}
      </Trail>
    )
    : <Walk key={game} session={session} changeMaze={changeMaze}>{chooser}</Walk>;
}

/** Whether the file that is open in Solve is known to make a game. */
function useIsPlayable(settings: Settings["solve"]): boolean {
  const { file } = useKept(settings.file);
  const errand = useErrand();
  const [playable, setPlayable] = useState<string>();
  const key = JSON.stringify([file?.id, settings]);
  useEffect(() => {
    if (!file || file.buffer.byteLength > MOST_BYTES) return;
    errand.start(async (ask) => {
      if (await ask("isPlayable", { settings, file })) setPlayable(key);
    });
  }, [key]);
  return playable === key;
}
