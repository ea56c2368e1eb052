/** The trail game. @module */
import { mdiDice5Outline, mdiLightbulbOnOutline, mdiTreasureChest } from "@mdi/js";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HEADINGS } from "../../core/game/board.ts";
import { randomPrize, Round } from "../../core/game/round.ts";
import { Glyph } from "../parts/glyph.tsx";
import { Cells } from "../parts/marks.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { Workspace } from "../parts/workspace.tsx";
import { floored, type Spot } from "../state/points.ts";
import { useErrand } from "../work/hooks.ts";
import { commandLine } from "../worker/products.ts";
import { ArrowPad, focusBoard, useSteering } from "./play_steering.tsx";

interface Props {
  /** The seed of the prize's place. */
  round: number;
  onNext(): void;
  children: ComponentChildren;
}

/** It outlasts the view, so that a look at another does not end the round. */
let latest: { seed: number; round: Round } | undefined;

export function Trail({ round: seed, onNext, children }: Props): VNode {
  if (latest?.seed !== seed) latest = { seed, round: new Round(randomPrize(seed)) };
  const { round } = latest;
  const [said, say] = useState({ text: "A prize is hidden on this board." });
  const errand = useErrand();
  useEffect(focusBoard, []);
  const ending = round.ending();
  const hasWon = ending !== undefined && !round.game.isDeadEnd();
  const rows = round.game.toString().replaceAll(" ", "").split("\n");
  const { column, row } = round.game.position();
  // The board grows past any edge, so there is always a ring of ground to step on.
  const side = Math.max(rows.length, rows[0].length) + 2;

  const steer = (direction: number): void => {
    if (round.ending() || direction % 90 !== 0) return;
    say({ text: round.step(HEADINGS[direction / 90])?.message ?? round.steps() });
  };
  useSteering(steer);
  const stepTowards = (spot: Spot): void => {
    const east = floored(spot).x - 1 - column;
    const south = floored(spot).y - 1 - row;
    if (east === 0 && south === 0) return;
    if (Math.abs(east) >= Math.abs(south)) steer(east > 0 ? 0 : 180);
    else steer(south > 0 ? 270 : 90);
  };
  const colourAt = (x: number, y: number): number => {
    const cell = rows[y - 1]?.[x - 1];
    if (cell === undefined) return (x + y) % 2 === 0 ? 0xe4e1d8 : 0xdcd9cf;
    return cell === "*" ? 0x2b2d42 : (x + y) % 2 === 0 ? 0xffffff : 0xf3f1ea;
  };
  const hint = (): void => {
    say({ text: round.hint() });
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
        <Sheet
          label={`The board. You are in row ${row + 1}, column ${
            column + 1
          }. The arrow keys move you`}
          width={side}
          height={side}
          marks={player}
          pointing={{ onPoint: stepTowards }}
        >
          <Cells side={side} colourAt={colourAt} />
        </Sheet>
      }
      status={ending ? <b class={hasWon ? "won" : "wrong"}>{ending}</b> : said.text}
      actions={
        <>
          <button type="button" class={ending ? "" : "main"} onClick={hint}>
            <Glyph path={mdiLightbulbOnOutline} />Hint
          </button>
          <button type="button" class={ending ? "main" : ""} onClick={onNext}>
            <Glyph path={mdiDice5Outline} />New round
          </button>
        </>
      }
    >
      {children}
      <ArrowPad onSteer={steer} />
      <p class="help">
        Find the hidden prize. Every square that you leave becomes a wall, so do not box yourself
        in. Tap the way that you want to go, or use the arrow keys. A hint says warmer or colder.
      </p>
    </Workspace>
  );
}
