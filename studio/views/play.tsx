import type { VNode } from "preact";
import { drawSeed } from "../../core/util/random.ts";
import { Pick } from "../parts/controls.tsx";
import type { Session } from "../state/address.ts";
import type { Change } from "../state/use_session.ts";
import { Trail } from "./play_trail.tsx";
import { Walk } from "./play_walk.tsx";

interface Props {
  session: Session;
  change: Change<"play">;
  changeMaze: Change<"make">;
}

export function Play({ session, change, changeMaze }: Props): VNode {
  const { game, round } = session.play;
  const games = [
    { name: "made" as const, words: "Your maze" },
    ...session.solve.file ? [{ name: "opened" as const, words: "Your file" }] : [],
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
