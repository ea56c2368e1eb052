/** A race: the replay's own page, in a frame. @module */
import { mdiPencilOutline } from "@mdi/js";
import type { VNode } from "preact";
import { usualRacers } from "../../core/replay/race.ts";
import { SOLVERS } from "../../core/solve/table.ts";
import type { GeneratorName, SolverName } from "../../mod.ts";
import { type Option, optionsOf, Pick, Ticks } from "../parts/controls.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { Workspace } from "../parts/workspace.tsx";
import { listed } from "../state/fields.ts";
import { type Field, isDear, levelled, problemOf } from "../state/ground.ts";
import type { Settings } from "../state/settings.ts";
import { GENERATOR_WORDS, SOLVER_WORDS } from "../words.ts";
import { download } from "../work/files.ts";
import { useErrand, usePreview } from "../work/hooks.ts";
import type { RaceInput } from "../worker/explore.ts";
import { product } from "../worker/products.ts";
import { useField } from "./explore_field.tsx";
import type { ExploreProps } from "./props.ts";

type Kind = Exclude<Settings["explore"]["race"], "">;

/** The race itself shows the short names. */
const RACERS = optionsOf(SOLVER_WORDS).map(({ name, words }) => ({
  name,
  words: `${words} (${name})`,
}));

const KINDS: Option<Kind>[] = [
  { name: "solvers", words: "Solvers" },
  { name: "stack", words: "Stack" },
  { name: "makers", words: "Makers" },
];

/** A race as it can be run on this field. */
interface LineUp {
  title: string;
  input: RaceInput;
  notes: string[];
  /** Who races, who else could, and the setting that holds them. */
  choice?: { setting: "solvers" | "makers"; racers: string[]; options: Option<string>[] };
}

const hasPrices = ({ rows }: Field): boolean => [...rows.join("")].some(isDear);

const LINE_UPS: Record<Kind, (field: Field, settings: Settings["explore"]) => LineUp> = {
  solvers(field, { solvers, diagonal }): LineUp {
    const isPriced = hasPrices(field);
    const isAble = (name: SolverName): boolean =>
      Boolean((!isPriced || SOLVERS[name].prices) && (!diagonal || SOLVERS[name].diagonal));
    const wanted = listed<SolverName>(solvers);
    const able = wanted.filter(isAble);
    const leftOut = wanted.filter((name) => !isAble(name)).map((name) => SOLVER_WORDS[name]);
    const needsStandIns = able.length === 0 || isPriced && leftOut.length > 0;
    const usual = usualRacers(isPriced, { diagonal });
    const racers = [...new Set([...able, ...needsStandIns ? usual : []])];
    const why = isPriced
      ? "Only A* and Dijkstra know about sand and water, so they race in place of"
      : "These cannot step diagonally, so they are not in the race";
    return {
      title: "A race to solve it",
      input: { ...problemOf(field), solvers: racers, diagonal },
      notes: leftOut.length > 0 ? [`${why}: ${leftOut.join(", ")}`] : [],
      choice: { setting: "solvers", racers, options: RACERS.filter(({ name }) => isAble(name)) },
    };
  },
  stack(field, { diagonal }): LineUp {
    const plain = problemOf({ ...field, rows: levelled(field.rows) });
    return {
      title: "Recursion beside a stack",
      input: { ...plain, solvers: ["recursive", "iterative"] },
      notes: [
        ...hasPrices(field) ? ["These two take sand and water for plain floor"] : [],
        ...diagonal ? ["These two take no diagonal steps"] : [],
      ],
    };
  },
  makers({ rows }, { makers, seed }): LineUp {
    const racers = listed<GeneratorName>(makers || "backtracker");
    return {
      title: "A race to make a maze",
      input: { size: rows.length, seed, makers: racers },
      notes: [],
      choice: { setting: "makers", racers, options: optionsOf(GENERATOR_WORDS) },
    };
  },
};

/** The race has its own keys. They are not taken from someone who is choosing by keyboard. */
function giveKeys({ currentTarget }: Event): void {
  if (document.querySelector(".controls :focus-visible")) return;
  (currentTarget as HTMLIFrameElement).contentWindow?.focus();
}

export function Race({ settings, change }: ExploreProps): VNode {
  const kind = settings.race as Kind;
  const { title, input, notes, choice } = LINE_UPS[kind](useField(settings), settings);
  const preview = usePreview("race", input);
  const errand = useErrand();
  const race = preview.shown?.output;
  const isCurrent = !preview.isBusy && !preview.refusal && !preview.wasStopped;
  const save = (): void =>
    errand.start(async (ask) => {
      const { page } = isCurrent ? race! : await ask("race", input);
      return download(product("race.html", [page]));
    });
  return (
    <Workspace
      {...{ title, preview, errand, notes }}
      commands={race?.commands}
      stage={race && (
        <iframe
          key={race.page}
          title="The race"
          sandbox="allow-scripts"
          srcdoc={race.page}
          onLoad={giveKeys}
        />
      )}
      actions={
        <>
          <button type="button" class="main" onClick={() => change({ race: "" })}>
            <Glyph path={mdiPencilOutline} />Draw again
          </button>
          {race && <button type="button" onClick={save}>Save race</button>}
        </>
      }
    >
      <Pick label="Race" value={kind} options={KINDS} onChange={(race) => change({ race })} />
      {choice
        ? (
          <Ticks
            label="Who races (one at least)"
            value={choice.racers.join()}
            options={choice.options}
            onChange={(names) => change({ [choice.setting]: names || choice.racers.join() })}
          />
        )
        : (
          <p class="help">
            One search, written twice: as a function that calls itself, and as a loop with a stack
            of its own. Step through it by cell or by line, and watch both stacks.
          </p>
        )}
    </Workspace>
  );
}
