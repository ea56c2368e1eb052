/** The controls for worksheets and for a book. @module */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { THEMES } from "../../core/draw/themes.ts";
import { namesOf } from "../../core/messages/names.ts";
import { LEVELS } from "../../core/print/levels.ts";
import {
  FileButton,
  Fold,
  Menu,
  type Option,
  optionsOf,
  Tick,
  Ticks,
  toggled,
  Whole,
  Words,
} from "../parts/controls.tsx";
import { IconPicker } from "../parts/icon_picker.tsx";
import { KeptFile } from "../parts/kept_file.tsx";
import { FillTick, FontFile, PaperMenu } from "../parts/shared_choices.tsx";
import { listed } from "../state/fields.ts";
import type { Found } from "../state/kept.ts";
import { AGES, SCHEMAS, type Settings } from "../state/settings.ts";
import type { Change } from "../state/use_session.ts";
import { GRID_WORDS, LABELS, spoken } from "../words.ts";
import { taken } from "../work/files.ts";
import type { Errand } from "../work/hooks.ts";
import { PLAIN_SHAPES } from "./make_shape.tsx";

export interface PrintProps {
  settings: Settings["print"];
  change: Change<"print">;
}

interface Props extends PrintProps {
  names: string;
  onNames(names: string): void;
  picture: Found;
  font: Found;
  errand: Errand;
  children: ComponentChildren;
}

const BY_AGE = AGES.map((age) => ({ name: String(age), words: `Age ${age}` }));
const BY_LEVEL = LEVELS.map((name) => ({ name, words: spoken(name) }));

/** The levels that a book may rise to: ages after an age, and named ones after a name. */
function levelsAfter(level: string): Option<string>[] {
  const scale = LEVELS.includes(level) ? BY_LEVEL : BY_AGE;
  return scale.slice(scale.findIndex(({ name }) => name === level) + 1);
}

export function PrintChoices(props: Props): VNode {
  const { settings, change, picture, font, errand } = props;
  const isBook = settings.kind === "book";
  const themes = namesOf(THEMES).map((name) => ({ name, words: spoken(name) }));
  const setLevel = (level: string): void => {
    const canStay = levelsAfter(level).some(({ name }) => name === settings.upTo);
    change({ level, upTo: canStay ? settings.upTo : "" });
  };
  const count = (
    <Whole
      label="How many"
      field={SCHEMAS.print.count}
      value={settings.count}
      onChange={(count) => change({ count }, true)}
    />
  );
  const title = (
    <Words
      label="Title"
      value={settings.title}
      onChange={(title) => change({ title }, true)}
    />
  );
  return (
    <>
      <div class="pair">
        <Menu
          label="Level"
          value={settings.level}
          options={[...BY_AGE, ...BY_LEVEL]}
          onChange={setLevel}
        />
        {isBook && (
          <Menu
            label="Rising to"
            value={settings.upTo}
            options={[{ name: "", words: "The same" }, ...levelsAfter(settings.level)]}
            onChange={(upTo) => change({ upTo })}
          />
        )}
        <Menu
          label="Theme"
          value={settings.theme}
          options={[...themes, { name: "", words: "No theme" }]}
          onChange={(theme) => change({ theme })}
        />
        {(isBook || props.names.trim() === "") && count}
        {props.children}
      </div>
      {isBook ? title : <Pupils {...props} />}
      {isBook && (
        <Words
          label="Author"
          value={settings.author}
          onChange={(author) => change({ author }, true)}
        />
      )}
      <Fold title="Shapes and patterns">
        <Shapes settings={settings} change={change} />
        <KeptFile
          label="A shape of your own"
          kind="picture"
          found={picture}
          errand={errand}
          onChange={(picture) => change({ picture })}
        />
        {picture.file && <FillTick settings={settings} change={change} />}
        <Ticks
          label="Only these patterns"
          value={settings.grids}
          options={optionsOf(GRID_WORDS)}
          onChange={(grids) => change({ grids })}
        />
      </Fold>
      <Fold title={isBook ? "Paper and layout" : "Title and paper"}>
        {!isBook && title}
        <PaperMenu settings={settings} change={change} />
        {isBook && <Layout settings={settings} change={change} />}
        <FontFile font={font} errand={errand} change={change} />
      </Fold>
    </>
  );
}

function Pupils({ settings, change, names, onNames, errand }: Props): VNode {
  const open = (file: File): void =>
    errand.start(async (ask) => onNames((await ask("classList", await taken(file))).join("\n")));
  return (
    <>
      <Words
        label={LABELS.names}
        lines={4}
        example="One to a line, or leave this empty"
        value={names}
        onChange={onNames}
      />
      <FileButton accept=".csv,.txt,.tsv" onFile={open}>Open a class list</FileButton>
      <div>
        <Tick
          label="Each child's name is the maze"
          value={settings.spelled}
          onChange={(spelled) => change({ spelled, same: false })}
        />
        <Tick
          label="Everyone gets the same maze"
          value={settings.same}
          onChange={(same) => change({ same, spelled: false })}
        />
      </div>
    </>
  );
}

function Shapes({ settings: { shapes }, change }: PrintProps): VNode {
  const [isPicking, setPicking] = useState(false);
  const toggle = (name: string): void => change({ shapes: toggled(shapes, name) });
  const add = (name: string): unknown => listed(shapes).includes(name) || toggle(name);
  return (
    <fieldset>
      <legend>Only these shapes</legend>
      <div class="row">
        {listed(shapes).map((name) => (
          <button
            key={name}
            type="button"
            aria-label={`Remove ${spoken(name)}`}
            onClick={() => toggle(name)}
          >
            {spoken(name)} ×
          </button>
        ))}
        <button type="button" aria-haspopup="dialog" onClick={() => setPicking(true)}>
          Add a shape
        </button>
      </div>
      {isPicking && (
        <IconPicker
          title="Add a shape"
          value=""
          others={PLAIN_SHAPES}
          onChange={add}
          onClose={() => setPicking(false)}
        />
      )}
    </fieldset>
  );
}

function Layout({ settings, change }: PrintProps): VNode {
  return (
    <>
      <div class="pair">
        <Menu
          label="Mazes on a page"
          value={settings.perPage}
          options={optionsOf({ "1": "1", "2": "2", "4": "4" })}
          onChange={(perPage) => change({ perPage })}
        />
        <Menu
          label="Answers on a page"
          value={settings.keysPerPage}
          options={optionsOf({ "4": "4", "6": "6", "9": "9" })}
          onChange={(keysPerPage) => change({ keysPerPage })}
        />
      </div>
      <Menu
        label="Paper colour, for the spine's width"
        value={settings.paper}
        options={optionsOf({ white: "White", cream: "Cream" })}
        onChange={(paper) => change({ paper })}
      />
      <Words
        label="Copyright page"
        lines={2}
        value={settings.copyright}
        onChange={(copyright) => change({ copyright }, true)}
      />
    </>
  );
}
