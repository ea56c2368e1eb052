/** Walking through a maze, against the clock. @module */
import { mdiDice5Outline, mdiLightbulbOnOutline } from "@mdi/js";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CourseWalk } from "../../core/game/course_walk.ts";
import { counted } from "../../core/messages/wording.ts";
import { drawSeed } from "../../core/util/random.ts";
import { Drawing } from "../parts/drawing.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { lostNotes } from "../parts/kept_file.tsx";
import { Line } from "../parts/marks.tsx";
import { Message } from "../parts/message.tsx";
import { Workspace } from "../parts/workspace.tsx";
import { addressOf, type Session } from "../state/address.ts";
import { useKept } from "../state/kept.ts";
import type { Change } from "../state/use_session.ts";
import { useErrand, usePreview } from "../work/hooks.ts";
import type { Game } from "../worker/play.ts";
import { useMakeInput } from "./make.tsx";
import { SizeSlider } from "./make_size.tsx";
import { ArrowPad, focusBoard, useSteering } from "./play_steering.tsx";

interface Props {
  session: Session;
  changeMaze: Change<"make">;
  children: ComponentChildren;
}

/** One go at a maze. Times are in milliseconds. */
interface Go {
  walk: CourseWalk;
  began?: number;
  ended?: number;
  hint?: number[];
}

/** It outlasts the view, so that a look at another does not end the game. */
let latest: { svg: string; go: Go } | undefined;

function goAt({ svg, course }: Game): Go {
  if (latest?.svg !== svg) latest = { svg, go: { walk: new CourseWalk(course) } };
  return latest.go;
}

export function Walk({ session, changeMaze, children }: Props): VNode {
  const isOwn = session.play.game === "made";
  const { input, picture } = useMakeInput(session.make);
  const found = useKept(session.solve.file);
  const opened = found.file && { settings: session.solve, file: found.file };
  const preview = usePreview("course", isOwn ? input && { made: input } : opened && { opened });
  const errand = useErrand();
  const game = preview.shown?.output;
  const go = game && goAt(game);
  const [, setNow] = useState(0);
  const redraw = (): void => setNow(performance.now());
  useEffect(() => {
    if (!document.activeElement?.matches("input")) focusBoard();
    const clock = setInterval(redraw, 250);
    return () => clearInterval(clock);
  }, [go]);

  const move = (make: (walk: CourseWalk) => void): void => {
    if (!go) return;
    make(go.walk);
    if (go.walk.moves > 0) go.began ??= performance.now();
    if (go.walk.arrived) go.ended ??= performance.now();
    redraw();
  };
  const steer = (direction: number): void => move((walk) => walk.step(direction));
  useSteering(steer, () => move((walk) => walk.back()));
  const hint = (): void => {
    if (go) go.hint = go.walk.hint();
    focusBoard();
    redraw();
  };
  const restart = (): void => {
    latest = undefined;
    redraw();
  };
  const source = (
    <a class="button" href={addressOf(session, isOwn ? "make" : "solve")}>Change the maze</a>
  );

  return (
    <Workspace
      title="Play"
      preview={preview}
      errand={errand}
      notes={lostNotes(isOwn ? { picture } : { file: found })}
      commands={game?.commands}
      remedies={source}
      message={!isOwn && !found.file && !found.isPending && (
        <Message text="There is no file to play yet">{source}</Message>
      )}
      stage={game && go && (
        <Drawing
          isCropped
          svg={game.svg}
          label="The maze. The arrow keys move you"
          marks={<Footsteps {...go} />}
          pointing={{ drags: true, onPoint: (spot) => move((walk) => walk.follow(spot)) }}
        />
      )}
      status={go?.walk.arrived && (
        <b class="won">You made it! The shortest way has {counted(go.walk.fewest, "move")}.</b>
      )}
      tools={go && (
        <p role="timer" class="score">{clockOf(go)} · {counted(go.walk.moves, "move")}</p>
      )}
      actions={
        <>
          <button type="button" class={go?.walk.arrived ? "" : "main"} onClick={hint}>
            <Glyph path={mdiLightbulbOnOutline} />Hint
          </button>
          <button type="button" onClick={restart}>Restart</button>
          {isOwn && (
            <button
              type="button"
              class={go?.walk.arrived ? "main" : ""}
              onClick={() => changeMaze({ seed: drawSeed() })}
            >
              <Glyph path={mdiDice5Outline} />Another
            </button>
          )}
        </>
      }
    >
      {children}
      <ArrowPad onSteer={steer} />
      <p class="help">
        Lead the orange dot to the finish with a finger, the mouse or the arrow keys.{" "}
        <span class="wide-only">Q, E, Z and C go slantwise, and Backspace steps back.</span>
      </p>
      {isOwn && <SizeSlider settings={session.make} change={changeMaze} />}
      {source}
    </Workspace>
  );
}

function clockOf({ began, ended = performance.now() }: Go): string {
  const seconds = began === undefined ? 0 : Math.floor((ended - began) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function Footsteps({ walk, hint = [] }: Go): VNode {
  const { spots } = walk.course;
  const { x, y } = spots[walk.at];
  const ahead = hint.includes(walk.at) ? hint.slice(hint.indexOf(walk.at)) : [];
  return (
    <>
      <Line class="hint" spots={ahead.map((place) => spots[place])} />
      <Line class="trail" spots={walk.trail.map((place) => spots[place])} />
      <circle class="player" cx={x} cy={y} r="0.36" />
    </>
  );
}
