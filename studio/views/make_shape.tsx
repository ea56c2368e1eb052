/** Choosing a maze's outline: a shape, an icon, a word, a picture or a painting. @module */
import {
  mdiBrush,
  mdiCardsDiamond,
  mdiCircle,
  mdiDotsHorizontal,
  mdiFormatLetterCase,
  mdiHeart,
  mdiHexagon,
  mdiImageOutline,
  mdiSquare,
  mdiStar,
  mdiTriangle,
} from "@mdi/js";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Option, optionsOf, Pick, Tick, Words } from "../parts/controls.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { IconPicker, useIcons } from "../parts/icon_picker.tsx";
import { KeptFile } from "../parts/kept_file.tsx";
import { Cells } from "../parts/marks.tsx";
import { FillTick } from "../parts/shared_choices.tsx";
import { Sheet } from "../parts/sheet.tsx";
import type { Found } from "../state/kept.ts";
import { floored, type Spot } from "../state/points.ts";
import { cellsBetween, packed, unpacked, withCells } from "../state/rows.ts";
import { PAINT } from "../state/settings.ts";
import { spoken } from "../words.ts";
import type { Errand } from "../work/hooks.ts";
import { withCorridors } from "./make_corridors.ts";
import type { MakeProps } from "./props.ts";

export const PLAIN_SHAPES: Option<string>[] = [
  { name: "heart", words: "Heart", path: mdiHeart },
  { name: "star", words: "Star", path: mdiStar },
  { name: "circle", words: "Circle", path: mdiCircle },
  { name: "triangle", words: "Triangle", path: mdiTriangle },
  { name: "diamond", words: "Diamond", path: mdiCardsDiamond },
  { name: "hexagon", words: "Hexagon", path: mdiHexagon },
];

const OWN_SHAPES: Option<string>[] = [
  { name: "word", words: "Word", path: mdiFormatLetterCase },
  { name: "picture", words: "Picture", path: mdiImageOutline },
  { name: "painted", words: "Paint", path: mdiBrush },
];

export function MakeShape(
  { settings, change, picture, errand }: MakeProps & { picture: Found; errand: Errand },
): VNode {
  const { shape } = settings;
  const [isPicking, setPicking] = useState(false);
  const paintsOf = useIcons();
  const offered = [
    { name: "box", words: "Plain", path: mdiSquare },
    ...PLAIN_SHAPES.slice(0, 3),
    ...["kitten", "rocket"].map((name) => ({ name, words: spoken(name), paints: paintsOf(name) })),
    ...OWN_SHAPES,
  ];
  const isOther = !offered.some(({ name }) => name === shape);
  const other: Partial<Option<string>> = PLAIN_SHAPES.find(({ name }) => name === shape) ??
    { paints: paintsOf(shape) };
  // A place that was pointed at means nothing on another shape, and letters read best in their own outline.
  const choose = (shape: string): void => {
    const [start, goal] = [settings.start, settings.goal].map((end) =>
      end.includes("%") ? "" : end
    );
    const grid = shape === "word" ? "fitted" : settings.grid;
    change(withCorridors({ shape, start, goal, grid }, settings));
    if (shape === "word") setTimeout(selectWord);
  };
  return (
    <>
      <Pick label="Shape" value={shape} options={offered} onChange={choose}>
        <button
          type="button"
          aria-haspopup="dialog"
          class={isOther ? "chosen" : ""}
          onClick={() => setPicking(true)}
        >
          <Glyph {...isOther ? other : { path: mdiDotsHorizontal }} />More
        </button>
      </Pick>
      {isPicking && (
        <IconPicker
          title="Choose a shape"
          value={shape}
          others={PLAIN_SHAPES}
          isForShape
          onChange={choose}
          onClose={() => setPicking(false)}
        />
      )}
      {shape === "word" && (
        <Words
          label="Your word (capitals read best)"
          lines={2}
          value={settings.word}
          onChange={(word) => change({ word }, true)}
        />
      )}
      {shape === "picture" && (
        <KeptFile
          label="Its shape becomes the maze"
          kind="picture"
          found={picture}
          errand={errand}
          onChange={(picture) => change({ picture, inverted: false })}
        />
      )}
      {picture.file && (
        <Tick
          label="Swap shape and ground"
          value={settings.inverted}
          onChange={(inverted) => change({ inverted })}
        />
      )}
      {shape === "painted" && <Painting settings={settings} change={change} />}
      {(shape === "picture" || shape === "painted") && (
        <FillTick settings={settings} change={change} />
      )}
    </>
  );
}

function selectWord(): void {
  const box = document.querySelector("textarea");
  box?.focus();
  box?.select();
}

const SIDE = 24;
const BLANK: string[] = new Array(SIDE).fill(PAINT.blank.repeat(SIDE));

/** A thinner stroke would hold no more than one corridor. */
const BRUSH = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

function Painting({ settings: { painting }, change }: MakeProps): VNode {
  const [tool, setTool] = useState<keyof typeof PAINT>("ink");
  const rows = unpacked(painting, PAINT.ink + PAINT.blank) ?? BLANK;
  const side = rows.length;
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => board.current!.scrollIntoView({ block: "nearest" }), []);
  const paint = (spot: Spot, from = spot): void => {
    const cells = cellsBetween(floored(from), floored(spot))
      .flatMap((cell) => BRUSH.map(({ x, y }) => ({ x: cell.x + x, y: cell.y + y })));
    const painted = withCells(rows, cells, PAINT[tool]);
    change({ painting: painted.join().includes(PAINT.ink) ? packed(painted) : "" }, true);
  };
  const colourAt = (x: number, y: number): number =>
    rows[y][x] === PAINT.ink ? 0x1d2233 : (x + y) % 2 === 0 ? 0xffffff : 0xf1efe8;
  return (
    <div class="painting" ref={board}>
      <div class="fit">
        <Sheet
          label="Your shape"
          width={side}
          height={side}
          pointing={{
            drags: true,
            onPoint: paint,
            cursor: { x: 0, y: 0, width: side, height: side, step: 1 },
          }}
        >
          <Cells side={side} colourAt={colourAt} />
        </Sheet>
      </div>
      <Pick
        label="Paint a shape"
        value={tool}
        options={optionsOf({ ink: "Brush", blank: "Eraser" })}
        onChange={setTool}
      >
        <button type="button" onClick={() => change({ painting: "" })}>Clear</button>
      </Pick>
    </div>
  );
}
