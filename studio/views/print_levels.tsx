/** Choosing a level, from those that the page holds. @module */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LEVELS } from "../../core/print/levels.ts";
import { isAllowed } from "../../core/print/limits.ts";
import type { GridName } from "../../mod.ts";
import { Menu, type Option } from "../parts/controls.tsx";
import { listed } from "../state/fields.ts";
import { AGES, initialOf, type Settings } from "../state/settings.ts";
import { spoken } from "../words.ts";
import { Helper } from "../work/helper.ts";
import type { PrintInput } from "../worker/print_options.ts";
import type { PrintProps } from "./props.ts";

const BY_AGE = AGES.map((age) => ({ name: String(age), words: `Age ${age}` }));
const BY_LEVEL = LEVELS.map((name) => ({ name, words: spoken(name) }));

type Props = PrintProps & { unheld: string[] };

/** A worker of its own, so that no page waits for the menus. */
const MEASURER = new Helper("newest");

/** The levels that the page cannot hold. There are none until they have been measured. */
export function useUnheldLevels(input?: PrintInput): string[] {
  const [found, setFound] = useState<{ key: string; levels: string[] }>();
  const question = input && !isSpelled(input.settings) ? whatTakesRoom(input) : undefined;
  const key = JSON.stringify(question ?? null);
  useEffect(() => {
    if (!question) return;
    // What is refused here is refused for the page too, which says so.
    MEASURER.run("unheldLevels", question, () => {})
      .then((levels) => setFound({ key, levels }), () => {});
  }, [key]);
  return found?.key === key ? found.levels : [];
}

function whatTakesRoom({ settings, pictures }: PrintInput): PrintInput {
  const { kind, theme, shapes, inverted, hollow, page, perPage, count, blankBacks } = settings;
  // Bridges are dropped when a younger age is chosen, so they bar none.
  const grids = listed<GridName>(settings.grids).filter((grid) => isAllowed(grid, { age: 0 }));
  const outlines = { theme, shapes, inverted, hollow, grids: grids.join() };
  // A thick book has a wider margin, and a sheet's title takes a line.
  const paging = kind === "book"
    ? { perPage, count, blankBacks }
    : { title: settings.title && "T" };
  return {
    settings: { ...initialOf("print"), kind, page, ...outlines, ...paging },
    names: "",
    pictures,
  };
}

export function isSpelled({ kind, spelled }: Settings["print"]): boolean {
  return kind === "worksheets" && spelled;
}

export function suitsLevel(grid: GridName, level: string): boolean {
  return LEVELS.includes(level) || isAllowed(grid, { age: Number(level) });
}

function scaleOf(level: string): Option<string>[] {
  return LEVELS.includes(level) ? BY_LEVEL : BY_AGE;
}

/** The levels that a book may rise to: ages after an age, and named ones after a name. */
function levelsAfter(level: string, unheld: string[]): Option<string>[] {
  const scale = scaleOf(level);
  const later = scale.slice(scale.findIndex(({ name }) => name === level) + 1);
  return later.map((option, at) =>
    barredIf(later.slice(0, at + 1).some(({ name }) => unheld.includes(name)), option)
  );
}

function barredIf(isBarred: boolean, option: Option<string>): Option<string> {
  return isBarred ? { ...option, isBarred, words: `${option.words} (does not fit)` } : option;
}

/** It drops the last level and the patterns that do not go with the new one. */
function setLevel(level: string, { settings, change, unheld }: Props): void {
  const canStay = levelsAfter(level, unheld)
    .some(({ name, isBarred }) => name === settings.upTo && !isBarred);
  const grids = listed<GridName>(settings.grids).filter((grid) => suitsLevel(grid, level));
  change({ level, upTo: canStay ? settings.upTo : "", grids: grids.join() });
}

export function LevelMenus(props: Props): VNode {
  const { settings, change, unheld } = props;
  // A name's letters set its rooms, so only an age means anything there.
  const named = BY_LEVEL.filter(({ name }) => !isSpelled(settings) || name === settings.level);
  return (
    <>
      <Menu
        label="Level"
        value={settings.level}
        options={[...BY_AGE, ...named].map((level) => barredIf(unheld.includes(level.name), level))}
        onChange={(level) => setLevel(level, props)}
      />
      {settings.kind === "book" && (
        <Menu
          label="Rising to"
          value={settings.upTo}
          options={[{ name: "", words: "The same" }, ...levelsAfter(settings.level, unheld)]}
          onChange={(upTo) => change({ upTo })}
        />
      )}
    </>
  );
}

/** Where a change of paper or shape has left a level too large, it offers the nearest that fits. */
export function EasierLevel(props: Props): VNode | null {
  const { settings: { kind, level, upTo }, change, unheld } = props;
  if (unheld.includes(level)) {
    const scale = scaleOf(level);
    const easier = scale.slice(0, scale.findIndex(({ name }) => name === level))
      .findLast(({ name }) => !unheld.includes(name));
    if (!easier) return null;
    return (
      <button type="button" onClick={() => setLevel(easier.name, props)}>Use {easier.words}</button>
    );
  }
  const later = kind === "book" ? levelsAfter(level, unheld) : [];
  if (!later.some(({ name, isBarred }) => name === upTo && isBarred)) return null;
  const last = later.findLast(({ isBarred }) => !isBarred);
  return (
    <button type="button" onClick={() => change({ upTo: last?.name ?? "" })}>
      {last ? `Rise to ${last.words}` : "Keep to one level"}
    </button>
  );
}
