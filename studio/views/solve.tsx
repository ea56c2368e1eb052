import {
  mdiCameraOutline,
  mdiContentCopy,
  mdiDownload,
  mdiFolderOpenOutline,
  mdiImageSearchOutline,
} from "@mdi/js";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { FileButton, Fold, Menu, optionsOf, Pick, Tick, Words } from "../parts/controls.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { lostNotes } from "../parts/kept_file.tsx";
import { Message } from "../parts/message.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { Line, Pin } from "../parts/marks.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { Workspace } from "../parts/workspace.tsx";
import { useKept } from "../state/kept.ts";
import { parsePoint, pointText, type Spot } from "../state/points.ts";
import { initialOf, type Settings } from "../state/settings.ts";
import type { Change } from "../state/use_session.ts";
import { LABELS } from "../words.ts";
import { copy, download } from "../work/files.ts";
import { useErrand, usePreview } from "../work/hooks.ts";
import type { AnswerFormat, Solution } from "../worker/solve.ts";
import { useOpening } from "./solve_opening.ts";

interface Props {
  settings: Settings["solve"];
  change: Change<"solve">;
}

export function Solve({ settings, change, playAt }: Props & { playAt: string }): VNode {
  const found = useKept(settings.file);
  const { file } = found;
  const preview = usePreview("solution", file && { settings, file });
  const errand = useErrand();
  const [end, setEnd] = useState<"from" | "to">("from");
  const opening = useOpening(errand, (opened) => {
    change(opened);
    setEnd("from");
  });
  const shown = file && preview.shown;
  const solution = shown?.output;
  const suggestion = errand.refusal?.suggestion;

  const point = (spot: Spot): void => {
    change({ [end]: pointText(spot) });
    setEnd(end === "from" ? "to" : "from");
  };
  const save = (format: AnswerFormat): void =>
    errand.start(async (ask) => download(await ask("answerFile", { ...shown!.input, format })));
  const copyAnswer = (): void =>
    errand.start((ask) => {
      const isText = solution!.kind === "cells" &&
        !shown!.input.file.blob.type.startsWith("image/");
      const made = ask("answerFile", { ...shown!.input, format: isText ? "text" : "png" });
      return copy(isText ? "text/plain" : "image/png", made.then(({ blob }) => blob));
    });
  const openers = (
    <>
      <FileButton isMain={!solution} onFile={opening.open}>
        <Glyph path={mdiFolderOpenOutline} />Open a file
      </FileButton>
      <span class="touch-only">
        <FileButton accept="image/*" capture="environment" onFile={opening.open}>
          <Glyph path={mdiCameraOutline} />Take a photo
        </FileButton>
      </span>
      <button type="button" onClick={opening.openExample}>Try an example</button>
    </>
  );

  return (
    <Workspace
      title="Solve a maze"
      preview={preview}
      errand={errand}
      errandRemedies={suggestion && (
        <button type="button" onClick={() => opening.retry(suggestion)}>
          Read it the likeliest way
        </button>
      )}
      notes={[...lostNotes({ file: found }), ...solution?.notes ?? []]}
      commands={solution?.commands}
      remedies={
        <button
          type="button"
          onClick={() =>
            change(shown?.input.settings ?? { ...initialOf("solve"), file: settings.file })}
        >
          Undo
        </button>
      }
      message={solution && !preview.refusal && <Doubt {...solution} end={end} />}
      stage={solution
        ? (
          <Answer
            solution={{ ...solution, ...preview.isBusy && pointed(settings, solution) }}
            onPoint={point}
          />
        )
        : (
          <div class="empty">
            <Glyph path={mdiImageSearchOutline} />
            <p>
              <b>Drop or paste a maze here</b>
            </p>
            <p>A photo, a screenshot or a maze in text. For a PDF, take a screenshot of it.</p>
            <div class="row">{openers}</div>
          </div>
        )}
      status={solution?.verdict === "solved" && (
        <b>Solved{solution.detail && ` in ${solution.detail}`}</b>
      )}
      tools={solution && solution.kind !== "puzzle" && (
        <Pick
          label="Point at the"
          value={end}
          options={optionsOf({ from: "Start", to: "Finish" })}
          onChange={setEnd}
        />
      )}
      actions={solution?.verdict === "solved" && (
        <>
          <button type="button" class="main" aria-label="Save picture" onClick={() => save("png")}>
            <Glyph path={mdiDownload} />Picture
          </button>
          {solution.kind === "cells" && (
            <button
              type="button"
              aria-label="Save text"
              onClick={() => save("text")}
            >
              Text
            </button>
          )}
          <button type="button" onClick={copyAnswer}>
            <Glyph path={mdiContentCopy} />Copy
          </button>
        </>
      )}
    >
      {solution && (
        <fieldset>
          <legend>Showing {shown.input.file.name}</legend>
          <div class="row">{openers}</div>
        </fieldset>
      )}
      {solution && <Corrections settings={settings} change={change} solution={solution} />}
      {solution?.verdict === "solved" && solution.kind !== "picture" && (
        <a class="button" href={playAt}>Play it</a>
      )}
      <Typed isFolded={Boolean(solution)} onText={opening.openText} />
    </Workspace>
  );
}

/** The ends move at once, though the way between them takes a moment. */
function pointed({ from, to }: Settings["solve"], { start, goal }: Solution): Partial<Solution> {
  return { start: parsePoint(from) ?? start, goal: parsePoint(to) ?? goal };
}

function Doubt(
  { kind, verdict, detail, candidates = [], end }: Solution & { end: "from" | "to" },
): VNode | null {
  if (verdict === "solved") return null;
  if (kind === "puzzle") return <Message text="There is no way through" />;
  const rings = candidates.length > 0 ? ", and rings are possible ends" : "";
  const seen = kind === "picture" ? `\nBlue is wall${rings}` : "";
  if (verdict === "no way") {
    return <Message text={`There is no way between these ends\nPoint to move one${seen}`} />;
  }
  return (
    <Message
      text={`${
        end === "from" ? "Point at the start" : "Now point at the finish"
      }\n${detail}${seen}`}
    />
  );
}

function Answer({ solution, onPoint }: { solution: Solution; onPoint(spot: Spot): void }): VNode {
  const { kind, drawing, start, goal, route, candidates = [] } = solution;
  const image = "image" in drawing ? drawing.image : undefined;
  const source = useMemo(() => image && URL.createObjectURL(image), [image]);
  useEffect(() => () => source && URL.revokeObjectURL(source), [source]);
  if ("svg" in drawing) return <Drawing svg={drawing.svg} label="The maze and its answer" />;
  const { width, height } = drawing;
  const longer = Math.max(width, height);
  const radius = Math.max(longer / 55, 0.5);
  const step = kind === "cells" ? Math.ceil(longer / 200) : longer / 120;
  const isOnIt = ({ x, y }: Spot): boolean => x >= 0 && x < width && y >= 0 && y < height;
  const marks = (
    <>
      {route && <Line class="route" spots={route} />}
      {candidates.map(({ x, y }) => (
        <circle key={`${x},${y}`} class="candidate" cx={x} cy={y} r={radius} />
      ))}
      {start && <Pin end="start" at={start} radius={radius} />}
      {goal && <Pin end="goal" at={goal} radius={radius} />}
    </>
  );
  return (
    <Sheet
      label="The maze and its answer"
      {...{ width, height, marks }}
      pointing={{
        onPoint: (spot) => isOnIt(spot) && onPoint(spot),
        cursor: { x: 0, y: 0, width, height, step },
      }}
    >
      <img src={source} alt="" class={kind} draggable={false} />
    </Sheet>
  );
}

const ALPHABETS = { "": "Unicode (UTF-8)", "latin1": "Western (latin1)", "utf-16le": "UTF-16" };

function Corrections(
  { settings, change, solution: { kind } }: Props & { solution: Solution },
): VNode | null {
  if (kind === "puzzle") return null;
  return (
    <>
      <div>
        {kind === "picture" && (
          <Tick
            label="Show what was taken for walls"
            value={settings.walls}
            onChange={(walls) => change({ walls })}
          />
        )}
        <Tick
          label={LABELS.invert}
          value={settings.invert}
          onChange={(invert) => change({ invert })}
        />
      </div>
      {(settings.from || settings.to) && (
        <button
          type="button"
          onClick={() => change({ from: "", to: "" })}
        >
          Forget where I pointed
        </button>
      )}
      {kind === "cells" && (
        <Fold title="How the text is read">
          <Words
            label={LABELS.legend}
            example="wall=X,start=o,goal=x"
            value={settings.legend}
            onChange={(legend) => change({ legend }, true)}
          />
          <Words
            label={LABELS.costs}
            example="digits, or ~=4"
            value={settings.costs}
            onChange={(costs) => change({ costs }, true)}
          />
          <Menu
            label={LABELS.encoding}
            value={settings.encoding}
            options={optionsOf(ALPHABETS)}
            onChange={(encoding) => change({ encoding })}
          />
        </Fold>
      )}
    </>
  );
}

const EXAMPLE = "#######\n#S  # #\n### # #\n#    G#\n#######";

function Typed({ isFolded, onText }: { isFolded: boolean; onText(text: string): void }): VNode {
  const [text, setText] = useState("");
  const controls = (
    <div class="typed">
      <Words
        label="A maze in text"
        lines={6}
        example={EXAMPLE}
        value={text}
        onChange={setText}
      />
      <button type="button" onClick={() => onText(text)}>Solve this text</button>
    </div>
  );
  return isFolded ? <Fold title="Type a maze">{controls}</Fold> : controls;
}
