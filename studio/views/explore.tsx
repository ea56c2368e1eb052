import { mdiRedo, mdiUndo } from "@mdi/js";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { grouped } from "../../core/messages/wording.ts";
import { drawSeed } from "../../core/util/random.ts";
import type { SolverName } from "../../mod.ts";
import { Fold, Menu, optionsOf, Pick, Tick, Ticks } from "../parts/controls.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { Workspace } from "../parts/workspace.tsx";
import { listed } from "../state/fields.ts";
import { problemOf, resizing } from "../state/ground.ts";
import { useRemembered } from "../state/memory.ts";
import { packed, resized } from "../state/rows.ts";
import { GROUND } from "../state/settings.ts";
import { SOLVER_WORDS } from "../words.ts";
import { useErrand, usePreview } from "../work/hooks.ts";
import type { Run } from "../worker/explore.ts";
import { useEditing } from "./explore_editing.ts";
import { colourOf, FieldSheet, type Tool, TOOLS, useField } from "./explore_field.tsx";
import { Race } from "./explore_race.tsx";
import { focusBoard } from "./play_steering.tsx";
import type { ExploreProps } from "./props.ts";

const SIZES = [15, 31, 51, 101];

export function Explore(props: ExploreProps): VNode {
  const { race } = props.settings;
  const lastRace = useRef(race);
  useEffect(() => {
    // The button that led back from the race is gone, and the keys would go nowhere.
    if (lastRace.current && !race) focusBoard();
    lastRace.current = race;
  }, [race]);
  return race ? <Race {...props} /> : <Field {...props} />;
}

function Field({ settings, change }: ExploreProps): VNode {
  const field = useField(settings);
  const solvers = listed<SolverName>(settings.solvers);
  const preview = usePreview("compare", {
    ...problemOf(field),
    solvers,
    diagonal: settings.diagonal,
  });
  const errand = useErrand();
  const editing = useEditing({ settings, change });
  const [tool, setTool] = useRemembered<Tool>(
    "explore tool",
    "wall",
    (tool) => TOOLS.some(({ name }) => name === tool),
  );
  const [chosen, setChosen] = useRemembered<SolverName>("explore watched", "astar");
  const { runs = [], hasPrices = false, commands } = preview.shown?.output ?? {};
  const watched = runs.find(({ name }) => name === chosen) ?? runs[0];
  const side = field.rows.length;
  const sizes = [...new Set([...SIZES, side])].map((size) => ({
    name: String(size),
    words: `${size} by ${size}`,
  }));
  const newMaze = (size: number, seed: number): void =>
    editing.edit({ field: "", side: 0, from: "", to: "", size, seed });
  const resize = (size: number): void =>
    settings.field ? editing.edit(resizing(settings, size)) : newMaze(size, settings.seed);
  const clear = (): void =>
    editing.edit({ field: packed(resized([], side, GROUND.floor)), side: 0 });

  return (
    <Workspace
      title="Explore the solvers"
      preview={preview}
      errand={errand}
      commands={commands}
      stage={<FieldSheet {...{ field, tool, runs, watched, editing }} />}
      status={watched &&
        `${SOLVER_WORDS[watched.name]} looked at the lilac squares`}
      tools={
        <>
          <button
            type="button"
            aria-label="Undo"
            title="Undo"
            aria-disabled={!editing.undo}
            onClick={editing.undo}
          >
            <Glyph path={mdiUndo} />
          </button>
          <button
            type="button"
            aria-label="Redo"
            title="Redo"
            aria-disabled={!editing.redo}
            onClick={editing.redo}
          >
            <Glyph path={mdiRedo} />
          </button>
        </>
      }
      actions={
        <>
          <button type="button" class="main" onClick={() => change({ race: "solvers" })}>
            Race them
          </button>
          <button type="button" onClick={() => change({ race: "stack" })}>Stack</button>
          <button type="button" onClick={() => change({ race: "makers" })}>Race makers</button>
        </>
      }
    >
      <div class="tools">
        <Pick label="Draw, or drag S and F" value={tool} options={TOOLS} onChange={setTool} />
      </div>
      <Results {...{ runs, hasPrices, watched }} onWatch={setChosen} />
      <div class="row">
        <button type="button" onClick={() => newMaze(side, drawSeed())}>New maze</button>
        <button type="button" onClick={clear}>Clear the field</button>
      </div>
      <Fold title="Solvers and size">
        <Ticks
          label="Solvers"
          value={settings.solvers}
          options={optionsOf(SOLVER_WORDS)}
          onChange={(solvers) => change({ solvers })}
        />
        <Tick
          label="Allow diagonal steps"
          value={settings.diagonal}
          onChange={(diagonal) => change({ diagonal })}
        />
        <Menu
          label="Size"
          value={String(side)}
          options={sizes}
          onChange={(size) => resize(Number(size))}
        />
      </Fold>
    </Workspace>
  );
}

function Results(
  { runs, hasPrices, watched, onWatch }: {
    runs: Run[];
    hasPrices: boolean;
    watched?: Run;
    onWatch(name: SolverName): void;
  },
): VNode {
  return (
    <table>
      <thead>
        <tr>
          <th>Solver</th>
          <th>Moves</th>
          {hasPrices && <th>Cost</th>}
          <th>Looked at</th>
        </tr>
      </thead>
      <tbody>
        {runs.map(({ name, path, cost, visited, gaveUp, ignored }) => (
          <tr key={name}>
            <th scope="row">
              <button
                type="button"
                class="quiet"
                aria-pressed={name === watched?.name}
                onClick={() => onWatch(name)}
              >
                <i style={{ background: colourOf(name) }} />
                <span>
                  {SOLVER_WORDS[name]}
                  {ignored.length > 0 && <small>ignores {ignored.join(" and ")}</small>}
                </span>
              </button>
            </th>
            <td>
              {path.length > 0
                ? grouped(path.length - 1)
                : <b class="wrong">{gaveUp ? "Gave up" : "No way"}</b>}
            </td>
            {hasPrices && <td>{path.length > 0 && grouped(Math.round(cost))}</td>}
            <td>{grouped(visited)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
