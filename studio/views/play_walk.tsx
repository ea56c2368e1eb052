/** Walking through a maze, against the clock. @module */
import { mdiDice5Outline, mdiLightbulbOnOutline } from "@mdi/js";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Course } from "../../core/game/course.ts";
import { CourseWalk, type WalkProgress } from "../../core/game/course_walk.ts";
import { crc32 } from "../../core/image/codecs/png_chunks.ts";
import { counted } from "../../core/messages/wording.ts";
import { drawSeed } from "../../core/util/random.ts";
import { Drawing } from "../parts/drawing.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { useIcons } from "../parts/icon_picker.tsx";
import { lostNotes } from "../parts/kept_file.tsx";
import { Message } from "../parts/message.tsx";
import type { Pointing } from "../parts/sheet.tsx";
import { Workspace } from "../parts/workspace.tsx";
import { addressOf, type Session } from "../state/address.ts";
import { useKept } from "../state/kept.ts";
import type { Change } from "../state/use_session.ts";
import { useErrand, usePreview } from "../work/hooks.ts";
import { useMakeInput } from "./make.tsx";
import { SizeSlider } from "./make_size.tsx";
import { Cheer } from "./play_cheer.tsx";
import { Go, Score } from "./play_go.tsx";
import { Footsteps } from "./play_marks.tsx";
import { ArrowPad, focusBoard, useSteering } from "./play_steering.tsx";

interface Props {
  session: Session;
  changeMaze: Change<"make">;
  children: ComponentChildren;
}

/** The same maze has the same name, so that it finds its go again. */
function playOf(course: Course): { go: Go; walk: CourseWalk } {
  const go = new Go(`maze ${crc32(new TextEncoder().encode(JSON.stringify(course)))}`);
  const walk = new CourseWalk(course);
  walk.resume(go.progress);
  return { go, walk };
}

export function Walk({ session, changeMaze, children }: Props): VNode {
  const isOwn = session.play.game === "made";
  const { input, picture } = useMakeInput(session.make);
  const found = useKept(session.solve.file);
  const opened = found.file && { settings: session.solve, file: found.file };
  const preview = usePreview("course", isOwn ? input && { made: input } : opened && { opened });
  const errand = useErrand();
  const game = preview.shown?.output;
  const { go, walk } = useMemo(() => game && playOf(game.course), [game]) ?? {};
  const [hint, setHint] = useState<number[]>([]);
  const [, setShown] = useState<WalkProgress>();
  const beforeStroke = useRef<WalkProgress>(undefined);
  const paintsOf = useIcons();
  useEffect(() => {
    setHint([]);
    if (!document.activeElement?.matches("input:focus-visible")) focusBoard();
  }, [walk]);

  const move = (make: (walk: CourseWalk) => void): void => {
    if (!go || !walk) return;
    const { moves } = walk;
    make(walk);
    if (walk.moves === moves) return;
    if (walk.moves === 0) go.resetClock();
    const { progress } = walk;
    go.keep(progress);
    setShown(progress);
  };
  const steer = (direction: number): void => move((walk) => walk.step(direction));
  useSteering(steer, () => move((walk) => walk.back()));
  const pointing: Pointing = {
    drags: true,
    onPoint(spot, from): void {
      if (!from) beforeStroke.current = walk?.progress;
      move((walk) => walk.follow(spot, from));
    },
    onCancel: () => move((walk) => walk.resume(beforeStroke.current)),
  };
  const showHint = (): void => {
    setHint(walk?.hint() ?? []);
    focusBoard();
  };
  const restart = (): void => {
    move((walk) => walk.resume({ trail: [walk.course.start], moves: 0 }));
    setHint([]);
    focusBoard();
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
      stage={game && walk && (
        <>
          <Drawing
            isCropped
            svg={game.svg}
            label="The maze. The arrow keys move you"
            marks={
              <Footsteps {...{ walk, hint }} prize={isOwn ? paintsOf(session.make.goalIcon) : []} />
            }
            inSight={{ ...game.course.spots[walk.at], cue: hint }}
            pointing={pointing}
          />
          {walk.arrived && (
            <Cheer
              words="You made it!"
              praise={walk.moves === walk.fewest ? "And by the shortest way" : undefined}
            />
          )}
        </>
      )}
      status={walk?.arrived && (
        <b class="won">You made it! The shortest way has {counted(walk.fewest, "move")}.</b>
      )}
      tools={go && walk && <Score go={go} moves={walk.moves} isOver={walk.arrived} />}
      actions={
        <>
          {!walk?.arrived && (
            <button type="button" class="main" onClick={showHint}>
              <Glyph path={mdiLightbulbOnOutline} />Hint
            </button>
          )}
          <button type="button" onClick={restart}>Restart</button>
          {isOwn && (
            <button
              type="button"
              class={walk?.arrived ? "main" : ""}
              onClick={() => changeMaze({ seed: drawSeed() })}
            >
              <Glyph path={mdiDice5Outline} />Another
            </button>
          )}
        </>
      }
    >
      <ArrowPad onSteer={steer} />
      {children}
      <p class="help">
        Lead the orange dot to the finish with a finger, the mouse or the arrow keys. Pinch to zoom.
        {" "}
        <span class="wide-only">
          Q, E, Z and C go slantwise, and Backspace steps back. Where two passages lead the same
          way, the arrow takes them in turn.
        </span>
      </p>
      {isOwn && <SizeSlider settings={session.make} change={changeMaze} />}
      {source}
    </Workspace>
  );
}
