/** A race: the replay's own page, in a frame. @module */
import { mdiPencilOutline } from "@mdi/js";
import type { VNode } from "preact";
import type { GeneratorName, SolverName } from "../../mod.ts";
import { optionsOf, Ticks } from "../parts/controls.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { Workspace } from "../parts/workspace.tsx";
import { listed } from "../state/fields.ts";
import { GENERATOR_WORDS, SOLVER_WORDS } from "../words.ts";
import { download } from "../work/files.ts";
import { useErrand, usePreview } from "../work/hooks.ts";
import { product } from "../worker/products.ts";
import { useField } from "./explore_field.tsx";
import type { ExploreProps } from "./props.ts";

/** The race itself shows the short names. */
const RACERS = optionsOf(SOLVER_WORDS).map(({ name, words }) => ({
  name,
  words: `${words} (${name})`,
}));

export function Race({ settings, change }: ExploreProps): VNode {
  const { marked } = useField(settings);
  const areMakers = settings.race === "makers";
  const preview = usePreview(
    "race",
    areMakers
      ? {
        size: marked.length,
        seed: settings.seed,
        makers: listed<GeneratorName>(settings.makers),
      }
      : {
        rows: marked,
        solvers: listed<SolverName>(settings.solvers),
        diagonal: settings.diagonal,
      },
  );
  const errand = useErrand();
  const race = preview.shown?.output;
  const leftOut = race?.leftOut.map((name) => SOLVER_WORDS[name]).join(", ");
  const whyLeftOut = race?.hasPrices
    ? "Only A* and Dijkstra know about sand and water, so they race in place of"
    : "These cannot step diagonally, so they are not in the race";
  const save = (): Promise<string> => Promise.resolve(download(product("race.html", [race!.page])));
  return (
    <Workspace
      title={areMakers ? "A race to make a maze" : "A race to solve it"}
      preview={preview}
      errand={errand}
      notes={leftOut ? [`${whyLeftOut}: ${leftOut}`] : []}
      commands={race?.commands}
      stage={race && (
        <iframe key={race.page} title="The race" sandbox="allow-scripts" srcdoc={race.page} />
      )}
      actions={
        <>
          <button type="button" class="main" onClick={() => change({ race: "" })}>
            <Glyph path={mdiPencilOutline} />Draw again
          </button>
          {race && <button type="button" onClick={() => errand.start(save)}>Save race</button>}
        </>
      }
    >
      {areMakers
        ? (
          <Ticks
            label="Who races"
            value={settings.makers}
            options={optionsOf(GENERATOR_WORDS)}
            onChange={(makers) => change({ makers })}
          />
        )
        : (
          <Ticks
            label="Who races"
            value={settings.solvers}
            options={RACERS}
            onChange={(solvers) => change({ solvers })}
          />
        )}
    </Workspace>
  );
}
