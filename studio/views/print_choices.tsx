/** The controls for worksheets and for a book. @module */
import type { ComponentChildren, VNode } from "preact";
import { type ThemeName, THEMES } from "../../core/draw/themes.ts";
import { namesOf } from "../../core/messages/names.ts";
import { Fold, Menu, type Option, optionsOf, Ticks, Whole, Words } from "../parts/controls.tsx";
import { ColourPick, FontFile, PaperMenu } from "../parts/shared_choices.tsx";
import { listed, whole } from "../state/fields.ts";
import { GRID_WORDS, LABELS, spoken } from "../words.ts";
import type { Errand } from "../work/hooks.ts";
import { Cover, Layout, OwnPages } from "./print_book.tsx";
import { mostMazes } from "./print_count.ts";
import type { PrintFiles } from "./print_files.ts";
import { isSpelled, LevelMenus, suitsLevel } from "./print_levels.tsx";
import { PupilChoices, type Pupils } from "./print_pupils.tsx";
import { OwnShapes, Shapes } from "./print_shapes.tsx";
import type { PrintProps } from "./props.ts";

interface Props extends PrintProps {
  pupils: Pupils;
  files: PrintFiles;
  /** The levels that the page cannot hold. */
  unheld: string[];
  errand: Errand;
  children: ComponentChildren;
}

const THEME_OPTIONS: Option<ThemeName | "">[] = [
  ...namesOf(THEMES).map((name) => ({ name, words: spoken(name) })),
  { name: "", words: "No theme" },
];

export function PrintChoices(props: Props): VNode {
  const { settings, change, files, errand } = props;
  const isBook = settings.kind === "book";
  const grids = optionsOf(GRID_WORDS).filter(({ name }) =>
    suitsLevel(name, settings.level) || listed(settings.grids).includes(name)
  );
  const title = (
    <Words
      label={LABELS.title}
      example={isBook ? undefined : "A maze for {first}"}
      value={settings.title}
      onChange={(title) => change({ title }, true)}
    />
  );
  return (
    <>
      <div class="pair">
        <LevelMenus {...props} />
        <Menu
          label="Theme"
          value={settings.theme}
          options={THEME_OPTIONS}
          onChange={(theme) => change({ theme })}
        />
        {!props.pupils.areUsed && (
          <Whole
            label="How many"
            field={whole("the number of mazes", 1, mostMazes(settings), settings.count)}
            value={settings.count}
            onChange={(count) => change({ count, ...!isBook && { sheets: "count" } }, true)}
          />
        )}
        {props.children}
      </div>
      {isBook ? title : <PupilChoices {...props} />}
      {isBook && (
        <Words
          label="Author"
          value={settings.author}
          onChange={(author) => change({ author }, true)}
        />
      )}
      <ColourPick isColour={settings.color} onChange={(color) => change({ color })} />
      <Fold title="Shapes and patterns">
        {!isSpelled(settings) && (
          <>
            <Shapes {...props} />
            <OwnShapes {...props} pictures={files.pictures} />
          </>
        )}
        <Ticks
          label="Only these patterns"
          value={settings.grids}
          options={grids}
          onChange={(grids) => change({ grids })}
        />
      </Fold>
      {isBook && <Cover {...props} />}
      {isBook && <OwnPages {...props} />}
      <Fold key="paper" title={isBook ? "Paper and layout" : "Title and paper"}>
        {!isBook && title}
        <PaperMenu settings={settings} change={change} />
        {isBook && <Layout {...props} />}
        <FontFile font={files.font} errand={errand} change={change} />
      </Fold>
    </>
  );
}
