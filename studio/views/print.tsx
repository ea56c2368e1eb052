import { mdiChevronLeft, mdiChevronRight, mdiDice5Outline, mdiDownload } from "@mdi/js";
import type { VNode } from "preact";
import { drawSeed } from "../../core/util/random.ts";
import { optionsOf, Pick } from "../parts/controls.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { Remedies } from "../parts/remedies.tsx";
import { Workspace } from "../parts/workspace.tsx";
import { useRemembered } from "../state/memory.ts";
import { initialOf } from "../state/settings.ts";
import { download } from "../work/files.ts";
import { useErrand, usePreview } from "../work/hooks.ts";
import { PrintChoices } from "./print_choices.tsx";
import { mostMazes } from "./print_count.ts";
import { usePrintFiles } from "./print_files.ts";
import { EasierLevel, useUnheldLevels } from "./print_levels.tsx";
import { usePupils, UsualAlphabet } from "./print_pupils.tsx";
import type { PrintProps } from "./props.ts";

const PARTS = { worksheets: ["Worksheets", "Answers"], book: ["Book", "Cover"] };

function isLeaf(value: unknown): boolean {
  const { part, number } = Object(value);
  return [0, 1].includes(part) && Number.isInteger(number) && number >= 1;
}

export function Print({ settings, change }: PrintProps): VNode {
  const errand = useErrand();
  const files = usePrintFiles(settings);
  const pupils = usePupils({ settings, change }, errand);
  const [leaf, setLeaf] = useRemembered("print leaf", { part: 0, number: 1 }, isLeaf);
  const input = pupils.names === undefined || !files.forJobs
    ? undefined
    : { settings, names: pupils.areUsed ? pupils.names : "", ...files.forJobs };
  const preview = usePreview("page", input && { ...input, ...leaf });
  const unheld = useUnheldLevels(input);
  const { shown } = preview;
  const page = shown?.output;
  const parts = PARTS[settings.kind];
  const number = Math.min(leaf.number, page?.pages ?? 1);

  const save = (part: number): void =>
    errand.start(async (ask) => download(await ask("pdf", { ...input!, part })));
  const turn = (by: number): void => {
    const pages = page?.pages ?? 1;
    setLeaf({ ...leaf, number: (number - 1 + by + pages) % pages + 1 });
  };
  const undo = (): void => {
    if (shown?.input.names) pupils.type(shown.input.names);
    change(shown?.input.settings ?? initialOf("print"));
  };
  const choose = (kind: typeof settings.kind): void => {
    change({ kind, count: Math.min(settings.count, mostMazes({ ...settings, kind })) });
    setLeaf({ part: kind === "book" ? 1 : 0, number: 1 });
  };

  return (
    <Workspace
      title="Print a set"
      preview={preview}
      errand={errand}
      notes={[...files.notes, ...pupils.areUsed ? pupils.notes : [], ...page?.notes ?? []]}
      commands={preview.refusal ? undefined : page?.commands}
      errandRemedies={<UsualAlphabet pupils={pupils} />}
      remedies={
        <>
          <EasierLevel settings={settings} change={change} unheld={unheld} />
          <Remedies
            preview={preview}
            errand={errand}
            onUndo={undo}
            onFont={(font) => change({ font })}
          />
        </>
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
          disabled={!input || Boolean(preview.refusal)}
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
        {...{ settings, change, pupils, files, unheld, errand }}
      >
        <button type="button" onClick={() => change({ seed: drawSeed() })}>
          <Glyph path={mdiDice5Outline} />Other mazes
        </button>
      </PrintChoices>
    </Workspace>
  );
}
