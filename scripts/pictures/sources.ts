/** Where each picture comes from, and what is left out of it. @module */
import emoji from "@iconify-json/fluent-emoji-flat/icons.json" with { type: "json" };
import type { Rgb, Stroke } from "../../core/draw/figure.ts";
import { iconsFor } from "../../core/draw/icon_files.ts";
import { asCode } from "../../core/messages/spelling.ts";
import { DRAWN } from "./drawn.ts";

/** One flat colour of a picture, in a square of `SIDE`. Later layers cover earlier ones. */
export interface Layer {
  colour: Rgb;
  outlines: Stroke[];
  evenOdd?: boolean;
}

export const SIDE = 32;

/** Where Fluent Emoji's name is not ours. */
const EMOJI_NAMES: Record<string, string> = {
  "angel": "baby-angel-medium",
  "apple": "red-apple",
  "astronaut": "astronaut-medium",
  "bee": "honeybee",
  "boat": "sailboat",
  "boot": "womans-boot",
  "boy": "boy-medium",
  "bunny": "rabbit-face",
  "cake": "birthday-cake",
  "car": "automobile",
  "cheese": "cheese-wedge",
  "chef": "cook-medium-light",
  "chick": "baby-chick",
  "clover": "four-leaf-clover",
  "corn": "ear-of-corn",
  "diplodocus": "sauropod",
  "earth": "globe-showing-americas",
  "elf": "person-elf-medium-light",
  "fire-truck": "fire-engine",
  "flower": "blossom",
  "gem": "gem-stone",
  "gift": "wrapped-gift",
  "girl": "girl-light",
  "hat": "top-hat",
  "heart": "red-heart",
  "honey": "honey-pot",
  "ice-cream": "soft-ice-cream",
  "island": "desert-island",
  "kitten": "cat-face",
  "ladybug": "lady-beetle",
  "leaf": "leaf-fluttering-in-wind",
  "meat": "meat-on-bone",
  "mermaid": "woman-merpeople-medium",
  "monster": "alien-monster",
  "moon": "crescent-moon",
  "nest": "nest-with-eggs",
  "nut": "chestnut",
  "peanut": "peanuts",
  "pine-tree": "evergreen-tree",
  "planet": "ringed-planet",
  "plant": "herb",
  "pufferfish": "blowfish",
  "pumpkin": "jack-o-lantern",
  "reindeer": "deer",
  "santa": "santa-claus-light",
  "sheep": "ewe",
  "shell": "spiral-shell",
  "shop": "convenience-store",
  "snowman": "snowman-without-snow",
  "squirrel": "chipmunk",
  "teddy": "teddy-bear",
  "train": "locomotive",
  "tree": "deciduous-tree",
  "truck": "delivery-truck",
  "ufo": "flying-saucer",
  "waves": "water-wave",
};

/** The layers, counted from 0, that are only scenery: wind, a moon. */
const SCENERY: Record<string, number[]> = { leaf: [0, 1], tent: [0] };

/** A figure has no colours that show through, so these are made solid. */
const SEE_THROUGH = / [\w-]*opacity="[^"]*"/g;

export async function layersOf(name: string): Promise<Layer[]> {
  const icons: Record<string, { body: string }> = emoji.icons;
  const body = DRAWN[name] ?? icons[EMOJI_NAMES[name] ?? name]?.body;
  if (!body) throw new Error(`Fluent Emoji has no picture for ${name}`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIDE} ${SIDE}">${
    body.replace(SEE_THROUGH, "")
  }</svg>`;
  const { start } = await iconsFor({ startIcon: new TextEncoder().encode(svg) }, asCode);
  return start!.items.map((item) => {
    if (item.kind !== "fill") throw new Error(`The picture ${name} is not all flat fills`);
    return item;
  }).filter((_, nth) => !SCENERY[name]?.includes(nth));
}
