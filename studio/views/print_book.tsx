/** The controls that only a book has. @module */
import type { VNode } from "preact";
import { Fold, Menu, optionsOf, Tick, Words } from "../parts/controls.tsx";
import { KeptFile } from "../parts/kept_file.tsx";
import { LABELS } from "../words.ts";
import type { Errand } from "../work/hooks.ts";
import type { PrintFiles } from "./print_files.ts";
import type { PrintProps } from "./props.ts";

type Props = PrintProps & { files: PrintFiles; errand: Errand };

/** Where the picker begins, while the colour is left to the seed. */
const FIRST_COLOUR = "1a3a66";

export function Cover({ settings, change, files, errand }: Props): VNode {
  const { coverColor } = settings;
  return (
    <Fold title="The cover">
      <Words
        label="Subtitle"
        value={settings.subtitle}
        onChange={(subtitle) => change({ subtitle }, true)}
      />
      <Words
        label="Text on the back"
        lines={3}
        example="Leave this empty to say what the book has"
        value={settings.blurb}
        onChange={(blurb) => change({ blurb }, true)}
      />
      <div class="row">
        <Tick
          label="Choose its colour"
          value={coverColor !== ""}
          onChange={(chooses) => change({ coverColor: chooses ? FIRST_COLOUR : "" })}
        />
        {coverColor && (
          <input
            type="color"
            aria-label="The cover's colour"
            value={`#${coverColor}`}
            onInput={(event) => change({ coverColor: event.currentTarget.value.slice(1) }, true)}
          />
        )}
      </div>
      <KeptFile
        label={LABELS.coverPicture}
        kind="cover"
        found={files.coverPicture}
        errand={errand}
        onChange={(coverPicture) => change({ coverPicture })}
      />
    </Fold>
  );
}

export function OwnPages({ change, files, errand }: Props): VNode {
  return (
    <Fold title="Your own pages">
      {(["front", "back"] as const).map((end) => (
        <KeptFile
          key={end}
          label={LABELS[end]}
          kind={end}
          found={files[end]}
          errand={errand}
          onChange={(id) => change({ [end]: id })}
        />
      ))}
    </Fold>
  );
}

export function Layout({ settings, change }: PrintProps): VNode {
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
      <Tick
        label="Leave the back of each maze blank"
        value={settings.blankBacks}
        onChange={(blankBacks) => change({ blankBacks })}
      />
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
