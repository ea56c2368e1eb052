/** Seeded pictures that are hard to trace, and whose routes are known. @module */
import jpeg from "jpeg-js";
import { blueOf, colourOf, greenOf, mixed, redOf } from "../../core/image/colours.ts";
import type { Pixels, Spot } from "../../core/image/picture.ts";
import { Random } from "../../core/util/random.ts";
import { between, type Page, PAGE_HAZARDS, pageOf } from "./pages.ts";

const PHOTO_HAZARDS = ["table", "shadow", "thumb", "neighbour"] as const;

export interface HardPicture extends Page {
  hazards: string[];
}

const WIDTH = 1000;
const HEIGHT = 1250;
const TABLES = [[35, 30, 28], [120, 80, 45], [175, 135, 90], [110, 115, 120], [40, 70, 120]];

/** Most are photos, on a table. Each has about three hazards, unless those are given. */
export function hardPicture(seed: number, given?: string[]): HardPicture {
  const random = new Random(seed);
  const chances: Record<string, number> = { table: 0.6, shadow: 0.35, chalk: 0.08, thumb: 0.12 };
  const drawn = [...PAGE_HAZARDS, ...PHOTO_HAZARDS].filter((name) =>
    random.fraction() < (chances[name] ?? 0.2)
  );
  const hazards = new Set(given ?? drawn);
  const page = pageOf(random, hazards);
  const camera = cameraFor(random, hazards.has("table"));
  const light = lightFor(random, hazards.has("shadow"));
  const scene = sceneOf(page.picture, random, hazards);
  const colours = new Uint32Array(WIDTH * HEIGHT).map((_, at) => {
    const spot = { x: at % WIDTH, y: Math.floor(at / WIDTH) };
    const colour = scene(camera.toPage(spot));
    const level = light(spot) + 0.04 * (random.fraction() - 0.5);
    return colourOf(redOf(colour) * level, greenOf(colour) * level, blueOf(colour) * level * 0.94);
  });
  return {
    picture: compressed({ width: WIDTH, height: HEIGHT, colours }, 45 + random.below(45)),
    route: page.route.map(camera.fromPage),
    corridor: page.corridor * camera.scale,
    hazards: [...hazards],
  };
}

function compressed({ width, height, colours }: Pixels, quality: number): Pixels {
  const file = jpeg.encode({ width, height, data: new Uint8Array(colours.buffer) }, quality).data;
  const { data } = jpeg.decode(file, { useTArray: true });
  return { width, height, colours: new Uint32Array(data.buffer) };
}

interface Camera {
  scale: number;
  fromPage(spot: Spot): Spot;
  toPage(spot: Spot): Spot;
}

/** Turned, and leaning back. Page places count from its top left, and its middle is (450, 575). */
function cameraFor(random: Random, isFar: boolean): Camera {
  const scale = isFar ? between(random, 0.62, 0.92) : between(random, 1.12, 1.2);
  const angle = between(random, -1, 1) * (isFar ? 0.3 : 0.04);
  const lean = between(random, 0, isFar ? 3e-4 : 0.5e-4);
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return {
    scale,
    fromPage({ x, y }): Spot {
      const u = scale * ((x - 450) * cos - (y - 575) * sin);
      const v = scale * ((x - 450) * sin + (y - 575) * cos);
      return { x: WIDTH / 2 + u / (1 - lean * v), y: HEIGHT / 2 + v / (1 - lean * v) };
    },
    toPage({ x, y }): Spot {
      const depth = scale * (1 + lean * (y - HEIGHT / 2));
      const u = (x - WIDTH / 2) / depth;
      const v = (y - HEIGHT / 2) / depth;
      return { x: 450 + u * cos + v * sin, y: 575 - u * sin + v * cos };
    },
  };
}

/** It falls off to one side. A shadow, as of the phone, has a soft edge. */
function lightFor(random: Random, hasShadow: boolean): (spot: Spot) => number {
  const angle = between(random, 0, 2 * Math.PI);
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const depth = hasShadow ? between(random, 0.25, 0.5) : 0;
  const edge = between(random, -100, 250);
  const softness = between(random, 8, 50);
  return ({ x, y }) => {
    const along = (x - WIDTH / 2) * cos + (y - HEIGHT / 2) * sin;
    return (0.82 - along / 6000) * (1 - depth / (1 + Math.exp((edge - along) / softness)));
  };
}

/** The colour at a place of the page, or beside it. */
function sceneOf(page: Pixels, random: Random, hazards: Set<string>): (spot: Spot) => number {
  const { width, height, colours } = page;
  const [red, green, blue] = TABLES[random.below(TABLES.length)];
  const grain = between(random, 0, 0.45);
  const thumb = between(random, 0, height);
  const sample = (x: number, y: number): number => {
    const first = Math.floor(y) * width + Math.floor(x);
    const above = mixed(colours[first], colours[first + 1], x % 1);
    return mixed(above, mixed(colours[first + width], colours[first + width + 1], x % 1), y % 1);
  };
  return ({ x, y }) => {
    if (hazards.has("thumb") && Math.hypot((x + 40) / 115, (y - thumb) / 60) < 1) {
      return colourOf(205, 150, 120);
    }
    const isLevel = y >= 0 && y < height - 1;
    if (isLevel && x >= 0 && x < width - 1) return sample(x, y);
    // The edge of a second page, which has only lines of print.
    if (hazards.has("neighbour") && isLevel && x > width + 25) {
      return x > width + 70 && y % 30 < 9 && x % 11 < 7 ? colourOf(50, 50, 50) : colours[0];
    }
    const wood = Math.sin(y / 5 + 3 * Math.sin(x / 130) + 2 * Math.sin(y / 37));
    return mixed(colourOf(red, green, blue), colourOf(0, 0, 0), grain * (1 + wood) / 2);
  };
}
