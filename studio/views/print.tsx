import { mdiChevronLeft, mdiChevronRight, mdiDice5Outline, mdiDownload } from "@mdi/js";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { drawSeed } from "../../core/util/random.ts";
import { optionsOf, Pick } from "../parts/controls.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { lostNotes } from "../parts/kept_file.tsx";
import { Remedies } from "../parts/remedies.tsx";
import { Workspace } from "../parts/workspace.tsx";
import { useKept, useNames } from "../state/kept.ts";
import { initialOf } from "../state/settings.ts";
import { download } from "../work/files.ts";
import { useErrand, usePreview } from "../work/hooks.ts";
import { PrintChoices, type PrintProps } from "./print_choices.tsx";

const PARTS = { worksheets: ["Worksheets", "Answers"], book: ["Book", "Cover"] };

export function Print({ settings, change }: PrintProps): VNode {
  const picture = useKept(settings.picture);
  const font = useKept(settings.font);
  const [names, setNames] = useNames();
  const [leaf, setLeaf] = useState({ part: 0, number: 1 });
  const isReady = names !== undefined && !picture.isPending && !font.isPending;
  const files = { picture: picture.file, font: font.file };
  const preview = usePreview("page", isReady ? { settings, names, ...files, ...leaf } : undefined);
  const errand = useErrand();
  const { shown } = preview;
  const page = shown?.output;
  const parts = PARTS[settings.kind];
  const number = Math.min(leaf.number, page?.pages ?? 1);

  const save = (part: number): void =>
    errand.start(async (ask) =>
      download(await ask("pdf", { settings, names: names ?? "", ...files, part }))
    );
  const turn = (by: number): void => {
    const pages = page?.pages ?? 1;
    setLeaf({ ...leaf, number: (number - 1 + by + pages) % pages + 1 });
  };
  const undo = (): void => {
    change(shown?.input.settings ?? initialOf("print"));
    if (shown && shown.input.names !== names) setNames(shown.input.names);
  };
  const choose = (kind: typeof settings.kind): void => {
    change({ kind });
    setLeaf({ part: kind === "book" ? 1 : 0, number: 1 });
  };

  return (
    <Workspace
      title="Print a set"
      preview={preview}
      errand={errand}
      notes={[...lostNotes({ picture, font }), ...page?.notes ?? []]}
      commands={page?.commands}
      remedies={
        <Remedies
          preview={preview}
          errand={errand}
          onUndo={undo}
          onFont={(font) => change({ font })}
        />
      }
      stage={page && <Drawing svg={page.svg} label={`${parts[leaf.part]}, page ${page.number}`} />}
      status={<span class="wide-only">{page?.summary}</span>}
      tools={
        <>
          <div class="segments" role="group" aria-label="What to look at">
            {parts.map((words, part) => (
              <button
                key={words}
                type="button"
                aria-pressed={part === leaf.part}
                onClick={() => setLeaf({ part, number: 1 })}
              >
                {words}
              </button>
            ))}
          </div>
          <div class="leaves">
            <button type="button" class="quiet" aria-label="Previous page" onClick={() => turn(-1)}>
              <Glyph path={mdiChevronLeft} />
            </button>
            <span role="status">{number}/{page?.pages ?? 1}</span>
            <button type="button" class="quiet" aria-label="Next page" onClick={() => turn(1)}>
              <Glyph path={mdiChevronRight} />
            </button>
          </div>
        </>
      }
      actions={parts.map((words, part) => (
        <button
          key={words}
          type="button"
          class={part === 0 ? "main" : ""}
          aria-label={`Save ${words.toLowerCase()}`}
          onClick={() => save(part)}
        >
          <Glyph path={mdiDownload} />
          {words}
        </button>
      ))}
    >
      <Pick
        label="What for?"
        value={settings.kind}
        options={optionsOf({ worksheets: "A class", book: "A book" })}
        onChange={choose}
      />
      <PrintChoices
        {...{ settings, change, picture, font, errand }}
        names={names ?? ""}
        onNames={setNames}
      >
        <button type="button" onClick={() => change({ seed: drawSeed() })}>
          <Glyph path={mdiDice5Outline} />Other mazes
        </button>
      </PrintChoices>
    </Workspace>
  );
}
