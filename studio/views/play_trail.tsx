/** The trail game. @module */
import { mdiLightbulbOnOutline, mdiTreasureChest } from "@mdi/js";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Heading, HEADINGS } from "../../core/game/board.ts";
import { randomPrize, Round } from "../../core/game/round.ts";
import { Glyph } from "../parts/glyph.tsx";
import { Cells } from "../parts/marks.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { Workspace } from "../parts/workspace.tsx";
import { floored, type Spot } from "../state/points.ts";
import { useErrand } from "../work/hooks.ts";
import { commandLine } from "../worker/products.ts";
import { Cheer } from "./play_cheer.tsx";
import { Go, Score } from "./play_go.tsx";
import { ArrowPad, focusBoard, useSteering } from "./play_steering.tsx";

interface Props {
  /** The seed of the prize's place. */
  round: number;
  onNext(): void;
  children: ComponentChildren;
}

/** A tap further from the dot than so many squares is a slip, and a step cannot be taken back. */
const REACH = 3;

/** What a player can do. A round is kept as the list of these. */
type Deed = Heading | "hint";

const DEEDS: unknown[] = [...HEADINGS, "hint"];

/** Does it, and returns what there is to say. */
function perform(round: Round, deed: Deed): string {
  return deed === "hint" ? round.hint() : round.step(deed) ? "A wall is in the way." : "";
}

function playOf(seed: number): { go: Go; round: Round; deeds: Deed[]; lastSaid: string } {
  const go = new Go(`trail ${seed}`);
  const round = new Round(randomPrize(seed));
  const deeds = [go.progress].flat().filter((deed) => DEEDS.includes(deed)) as Deed[];
  const lastSaid = deeds.map((deed) => perform(round, deed)).at(-1);
  return { go, round, deeds, lastSaid: lastSaid ?? "A prize is hidden on this board." };
}

export function Trail({ round: seed, onNext, children }: Props): VNode {
  const [{ go, round, deeds, lastSaid }, setPlay] = useState(() => playOf(seed));
  const [said, say] = useState({ text: lastSaid });
  const errand = useErrand();
  useEffect(focusBoard, []);
  const ending = round.ending();
  const hasWon = ending !== undefined && !round.game.isDeadEnd();
  const rows = round.game.toString().replaceAll(" ", "").split("\n");
  const moves = rows.join("").split("*").length - 1;
  const { column, row } = round.game.position();
  // The board grows past any edge, so there is always a ring of ground to step on.
  const side = Math.max(rows.length, rows[0].length) + 2;

  const act = (deed: Deed): void => {
    if (round.ending()) return;
    deeds.push(deed);
    go.keep(deeds);
    say({ text: perform(round, deed) });
  };
  const steer = (direction: number): void => {
    if (direction % 90 === 0) act(HEADINGS[direction / 90]);
  };
  useSteering(steer);
  const stepTowards = (spot: Spot): void => {
    const east = floored(spot).x - 1 - column;
    const south = floored(spot).y - 1 - row;
    if (east === 0 && south === 0 || ending) return;
    if (Math.hypot(east, south) > REACH) say({ text: "Tap beside the orange dot." });
    else if (Math.abs(east) >= Math.abs(south)) steer(east > 0 ? 0 : 180);
    else steer(south > 0 ? 270 : 90);
  };
  const colourAt = (x: number, y: number): number => {
    const cell = rows[y - 1]?.[x - 1];
    if (cell === undefined) return (x + y) % 2 === 0 ? 0xe4e1d8 : 0xdcd9cf;
    return cell === "*" ? 0x2b2d42 : (x + y) % 2 === 0 ? 0xffffff : 0xf3f1ea;
  };
  const hint = (): void => {
    act("hint");
    focusBoard();
  };
  const restart = (): void => {
    go.resetClock();
    go.keep([]);
    const play = playOf(seed);
    setPlay(play);
    say({ text: play.lastSaid });
    focusBoard();
  };
  const player = hasWon
    ? (
      <path
        class="prize"
        d={mdiTreasureChest}
        transform={`translate(${column + 0.5} ${row + 0.5}) scale(${2 / 24})`}
      />
    )
    : <circle class="player" cx={column + 1.5} cy={row + 1.5} r="0.38" />;

  return (
    <Workspace
      title="Play"
      errand={errand}
      commands={{
        lines: [commandLine("play", "", { keys: true, prize: "random", seed })],
        inputs: [],
      }}
      stage={
        <>
          <Sheet
            label={`The board. You are in row ${row + 1}, column ${
              column + 1
            }. The arrow keys move you`}
            width={side}
            height={side}
            marks={player}
            inSight={{ x: column + 1.5, y: row + 1.5 }}
            pointing={{ onPoint: stepTowards }}
          >
            <Cells side={side} colourAt={colourAt} />
          </Sheet>
          {hasWon && <Cheer words="You found it!" />}
        </>
      }
      status={ending ? <b class={hasWon ? "won" : "wrong"}>{ending}</b> : said.text}
      tools={<Score go={go} moves={moves} isOver={ending !== undefined} />}
      actions={
        <>
          {!ending && (
            <button type="button" class="main" onClick={hint}>
              <Glyph path={mdiLightbulbOnOutline} />Hint
            </button>
          )}
          <button type="button" onClick={restart}>Restart</button>
          <button type="button" class={ending ? "main" : ""} onClick={onNext}>
            New round
          </button>
        </>
      }
    >
      <ArrowPad onSteer={steer} />
      {children}
      <p class="help">
        Find the hidden prize. Every square that you leave becomes a wall, so do not box yourself
        in. Tap beside the dot, or use the arrow keys. A hint says warmer or colder.
      </p>
    </Workspace>
  );
}
