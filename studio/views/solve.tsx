import {
  mdiCameraOutline,
  mdiContentCopy,
  mdiDownload,
  mdiFolderOpenOutline,
  mdiImageSearchOutline,
} from "@mdi/js";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FileButton, optionsOf, Pick } from "../parts/controls.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { lostNotes } from "../parts/kept_file.tsx";
import { Workspace } from "../parts/workspace.tsx";
import { useKept } from "../state/kept.ts";
import { pointText, type Spot } from "../state/points.ts";
import { initialOf } from "../state/settings.ts";
import { blobOf, copy, download } from "../work/files.ts";
import { useErrand, usePreview } from "../work/hooks.ts";
import type { AnswerFormat } from "../worker/solve.ts";
import type { SolveProps } from "./props.ts";
import { Answer, Doubt, pointed } from "./solve_answer.tsx";
import { Corrections, Typed } from "./solve_choices.tsx";
import { useOpening } from "./solve_opening.ts";

export function Solve({ settings, change, playAt }: SolveProps & { playAt: string }): VNode {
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
        !shown!.input.file.type.startsWith("image/");
      const made = ask("answerFile", { ...shown!.input, format: isText ? "text" : "png" });
      return copy(isText ? "text/plain" : "image/png", made.then(blobOf));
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
