import {
  mdiCameraOutline,
  mdiContentCopy,
  mdiDownload,
  mdiFolderOpenOutline,
  mdiImageSearchOutline,
} from "@mdi/js";
import type { VNode } from "preact";
import type { Suggestion } from "../../mod.ts";
import { FileButton, optionsOf, Pick } from "../parts/controls.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { lostNotes } from "../parts/kept_file.tsx";
import { Workspace } from "../parts/workspace.tsx";
import { useKept } from "../state/kept.ts";
import { pointText, type Spot } from "../state/points.ts";
import { initialOf, type Settings } from "../state/settings.ts";
import { blobOf, copy, download } from "../work/files.ts";
import { useErrand, usePreview } from "../work/hooks.ts";
import type { AnswerFormat, End, Solution } from "../worker/solution.ts";
import type { SolveProps } from "./props.ts";
import { Answer, pointed } from "./solve_answer.tsx";
import { Corrections, TextReading } from "./solve_choices.tsx";
import { Doubt, END_WORDS } from "./solve_doubt.tsx";
import { isText, useOpening } from "./solve_opening.ts";
import { Typed } from "./solve_text.tsx";

export function Solve({ settings, change, playAt }: SolveProps & { playAt: string }): VNode {
  const found = useKept(settings.file);
  const { file } = found;
  // Which end is next makes no other answer.
  const preview = usePreview("solution", file && { settings: { ...settings, end: "" }, file });
  const errand = useErrand();
  const opening = useOpening(errand, change);
  const { refusal } = preview;
  const shown = file && preview.shown?.input.file.id === file.id ? preview.shown : undefined;
  const solution = shown?.output;
  const standing = refusal ? undefined : solution;
  const end = nextEnd(settings, preview.isBusy ? undefined : solution);

  const point = (spot: Spot): void =>
    change({ [end]: pointText(spot), end: end === "from" ? "to" : "from" });
  const accept = ({ pdfPage: _, level, ...rest }: Suggestion): void =>
    change({ ...rest, level: String(level ?? settings.level) });
  const input = { settings, file: file! };
  const save = (format: AnswerFormat): void =>
    errand.start(async (ask) => download(await ask("answerFile", { ...input, format })));
  const copyAnswer = (): void =>
    errand.start((ask) => {
      const format = solution!.copyAs ?? "png";
      const made = ask("answerFile", { ...input, format });
      return copy(format === "png" ? "image/png" : "text/plain", made.then(blobOf));
    });
  const camera = (
    <span class="touch-only">
      <FileButton accept="image/*" capture="environment" onFile={opening.open}>
        <Glyph path={mdiCameraOutline} />
        {solution?.verdict === "unreadable" ? "Take it again" : "Take a photo"}
      </FileButton>
    </span>
  );
  const openers = (
    <>
      <FileButton isMain={!file} onFile={opening.open}>
        <Glyph path={mdiFolderOpenOutline} />Open a file
      </FileButton>
      {solution?.verdict !== "unreadable" && camera}
      <button type="button" onClick={opening.openExample}>Try an example</button>
    </>
  );

  return (
    <Workspace
      title="Solve a maze"
      preview={preview}
      errand={errand}
      notes={[...lostNotes({ file: found }), ...solution?.notes ?? []]}
      commands={standing?.commands}
      remedies={
        <>
          {refusal?.suggestion && (
            <button type="button" onClick={() => accept(refusal.suggestion!)}>
              Read it the likeliest way
            </button>
          )}
          <button
            type="button"
            onClick={() => change(preview.shown?.input.settings ?? initialOf("solve"))}
          >
            {preview.shown ? "Undo" : "Start afresh"}
          </button>
        </>
      }
      message={standing && <Doubt solution={standing} end={end}>{camera}</Doubt>}
      stage={solution
        ? (
          <Answer
            key={settings.file}
            solution={{ ...solution, ...preview.isBusy && pointed(settings, solution) }}
            onPoint={point}
          />
        )
        : !file && !found.isPending && (
          <div class="empty">
            <Glyph path={mdiImageSearchOutline} />
            <p>
              <b>Drop or paste a maze here</b>
            </p>
            <p>A photo, a screenshot or a maze in text. For a PDF, take a screenshot of it.</p>
            <div class="row">{openers}</div>
          </div>
        )}
      status={standing && <Status {...standing} />}
      tools={solution && solution.kind !== "puzzle" && (
        <Pick
          label="Point at the"
          value={end}
          options={optionsOf({ from: "Start", to: "Finish" })}
          onChange={(next) => change({ end: next }, true)}
        />
      )}
      actions={standing?.verdict === "solved" && (
        <>
          <button type="button" class="main" aria-label="Save picture" onClick={() => save("png")}>
            <Glyph path={mdiDownload} />Picture
          </button>
          {standing.kind === "cells" && (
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
      {file && (
        <fieldset>
          <legend>{solution ? "Showing" : "Reading"} {file.name}</legend>
          <div class="row">{openers}</div>
        </fieldset>
      )}
      {shown && <Corrections settings={settings} change={change} shown={shown} />}
      {file && (solution ? solution.kind === "cells" : isText(file)) && (
        <TextReading settings={settings} change={change} isRefused={Boolean(refusal)} />
      )}
      {standing?.isPlayable && <a class="button" href={playAt}>Play it</a>}
      <Typed settings={settings} file={file} onText={opening.openText} />
    </Workspace>
  );
}

/** The end that the next tap sets. One that is where it cannot be comes before any other. */
function nextEnd({ end, from, to }: Settings["solve"], solution?: Solution): End {
  return solution?.misplaced ?? (end || solution?.missing) ?? (from && !to ? "to" : "from");
}

function Status({ verdict, detail, moved = [] }: Solution): VNode {
  const names = moved.map((end) => END_WORDS[end]).join(" and the ");
  return (
    <>
      {verdict === "solved" && <b>Solved{detail && ` in ${detail}`}</b>}
      {names && <span class="moved">Moved the {names} off a wall.</span>}
    </>
  );
}
