import { mdiDice5Outline, mdiDownload, mdiPlay } from "@mdi/js";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../core/messages/wording.ts";
import { drawSeed } from "../../core/util/random.ts";
import { Fold, Menu, optionsOf, Pick, Slider, Tick, Whole, Words } from "../parts/controls.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { lostNotes } from "../parts/kept_file.tsx";
import { Remedies } from "../parts/remedies.tsx";
import { ColourPick, FontFile, PaperMenu } from "../parts/shared_choices.tsx";
import type { Pointing } from "../parts/sheet.tsx";
import { Workspace } from "../parts/workspace.tsx";
import { type Found, useKept } from "../state/kept.ts";
import { paperOf } from "../state/paper.ts";
import { clamped } from "../state/points.ts";
import { initialOf, SCHEMAS, type Settings } from "../state/settings.ts";
import { GENERATOR_WORDS, GRID_WORDS } from "../words.ts";
import { download } from "../work/files.ts";
import { type Errand, useErrand, usePreview } from "../work/hooks.ts";
import type { DrawingFormat, MakeInput, PuzzleView } from "../worker/make.ts";
import { canCarve, withCorridors } from "./make_corridors.ts";
import { type End, MakeEnds } from "./make_ends.tsx";
import { PrintButton } from "./make_print.tsx";
import { MakeShape } from "./make_shape.tsx";
import { SizeNote, SizeSlider } from "./make_size.tsx";
import type { MakeProps } from "./props.ts";

const GRID_LINES = {
  fitted: "M12 21.5 3.5 12A5.2 5.2 0 0 1 12 6a5.2 5.2 0 0 1 8.5 6zM3.5 12h17M12 6v15",
  organic: "M3 8q0-5 5-5t4 5-5 4-4-4M15 7q1-3 4-2t2 5-5 2-1-5M7 18q0-3 6-3t5 4-6 2.5T7 18",
  square: "M4 4h16v16H4zM12 4v16M4 12h16",
  hex: "M12 3l8 4.5v9L12 21l-8-4.5v-9z",
  triangle: "M12 4l9.5 16h-19zM7.25 12h9.5L12 20z",
  polar: "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 3v5M4.2 16.5l4.3-2.5M19.8 16.5L15.5 14",
  weave: "M9 3v18M15 3v18M3 9h6M3 15h6M15 9h6M15 15h6",
};

/** The settings with their files, once the browser has looked for those. */
export function useMakeInput(
  settings: Settings["make"],
): { input?: MakeInput; picture: Found; font: Found } {
  const picture = useKept(settings.shape === "picture" ? settings.picture : "");
  const font = useKept(settings.font);
  const isPending = picture.isPending || font.isPending;
  return {
    picture,
    font,
    input: isPending ? undefined : { settings, picture: picture.file, font: font.file },
  };
}

export function Make({ settings, change, playAt }: MakeProps & { playAt: string }): VNode {
  const { input, picture, font } = useMakeInput(settings);
  const preview = usePreview("puzzle", input);
  const errand = useErrand();
  const [aiming, setAiming] = useState<End>();
  const { shown } = preview;
  const made = shown?.output;
  // The last good maze stays on the stage, but it is not what the settings say.
  const isRefused = Boolean(preview.refusal) || preview.wasStopped;
  const disabled = isRefused || !input;

  const save = (format: DrawingFormat): void =>
    errand.start(async (ask) => {
      const file = await ask("puzzleFile", { ...input!, format });
      return [download(file), ...file.notes].join(", but ");
    });
  const place = (text: string): void => {
    change({ [aiming!]: text });
    setAiming(undefined);
    document.querySelector<HTMLElement>(".end [aria-pressed=true]")?.focus();
  };
  const facts = made && `${counted(made.rooms, "room")} · ${counted(made.moves, "move")}`;

  return (
    <Workspace
      title="Make a maze"
      preview={preview}
      errand={errand}
      notes={lostNotes({ picture, font })}
      commands={isRefused ? undefined : made?.commands}
      remedies={
        <Remedies
          preview={preview}
          errand={errand}
          onUndo={() => change(shown?.input.settings ?? initialOf("make"))}
          onFont={(font) => change({ font })}
        />
      }
      stage={made && (
        <Drawing
          svg={made.svg}
          label={`A maze of ${counted(made.rooms, "room")}`}
          pointing={aiming && placing(made, place)}
        />
      )}
      status={aiming ? <b>Point at the {aiming === "start" ? "start" : "finish"}</b> : facts}
      tools={
        <>
          <Tick label="Answer" value={settings.answer} onChange={(answer) => change({ answer })} />
          <button type="button" onClick={() => change({ seed: drawSeed() })}>
            <Glyph path={mdiDice5Outline} />Another
          </button>
          {!isRefused && (
            <a class="button wide-only" href={playAt}>
              <Glyph path={mdiPlay} />Play it
            </a>
          )}
        </>
      }
      actions={made && (
        <>
          <button
            type="button"
            class="main"
            aria-label="Save PDF"
            disabled={disabled}
            onClick={() => save("pdf")}
          >
            <Glyph path={mdiDownload} />PDF
          </button>
          <button
            type="button"
            aria-label="Save PNG"
            disabled={disabled}
            onClick={() => save("png")}
          >
            PNG
          </button>
          <button
            type="button"
            aria-label="Save SVG"
            disabled={disabled}
            onClick={() => save("svg")}
          >
            SVG
          </button>
          <PrintButton paper={paperOf(settings)} isBehind={preview.isBusy} disabled={disabled} />
        </>
      )}
    >
      <MakeShape settings={settings} change={change} picture={picture} errand={errand} />
      <Pick
        label="Pattern"
        value={settings.grid}
        options={optionsOf(GRID_WORDS).map((option) => ({
          ...option,
          line: GRID_LINES[option.name],
        }))}
        onChange={(grid) => change(withCorridors({ grid }, settings))}
      />
      <SizeSlider settings={settings} change={change} />
      {shown && <SizeNote settings={shown.input.settings} made={shown.output} />}
      <ColourPick isColour={!settings.mono} onChange={(isColour) => change({ mono: !isColour })} />
      <MakeEnds settings={settings} change={change} aiming={aiming} onAim={setAiming} />
      <Fold title="Title and paper">
        <Words label="Title" value={settings.title} onChange={(title) => change({ title }, true)} />
        <Words
          label="Caption"
          example="Help the mouse find the cheese"
          value={settings.caption}
          onChange={(caption) => change({ caption }, true)}
        />
        <PaperMenu settings={settings} change={change} />
      </Fold>
      <MoreChoices settings={settings} change={change} font={font} errand={errand} />
    </Workspace>
  );
}

/** A spot beyond the outline comes to lie on it, which makes an opening there. */
function placing({ places }: PuzzleView, onPlace: (text: string) => void): Pointing {
  const percent = (length: number, whole: number): number =>
    clamped(Math.round(100 * length / whole), 0, 100);
  return {
    cursor: { ...places, step: Math.min(1, places.width / 20) },
    onPoint: ({ x, y }) =>
      onPlace(`${percent(x - places.x, places.width)}%,${percent(y - places.y, places.height)}%`),
  };
}

function MoreChoices(
  { settings, change, font, errand }: MakeProps & { font: Found; errand: Errand },
): VNode {
  return (
    <Fold title="More choices">
      <Menu
        label="Corridors"
        value={settings.algorithm}
        options={optionsOf(GENERATOR_WORDS).filter(({ name }) =>
          name === settings.algorithm || canCarve(name, settings)
        )}
        onChange={(algorithm) => change({ algorithm })}
      />
      <Slider
        label="Loops"
        steps={[0, 10, 25, 50, 75, 100]}
        value={settings.loops}
        reading={settings.loops > 0
          ? `${settings.loops}% of dead ends opened`
          : "only one way through"}
        onChange={(loops) => change({ loops }, true)}
      />
      <div class="pair">
        <Whole
          label="Rooms across"
          example="by the size"
          field={SCHEMAS.make.across}
          value={settings.across}
          onChange={(across) => change({ across }, true)}
        />
        <Whole
          label="Maze number"
          field={SCHEMAS.make.seed}
          value={settings.seed}
          onChange={(seed) => change({ seed }, true)}
        />
      </div>
      <FontFile font={font} errand={errand} change={change} />
    </Fold>
  );
}
