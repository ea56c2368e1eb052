/** The icons that belong together, and the little stories that they tell. @module */

/** A family of icons, shapes and captions. */
export type ThemeName = "animals" | "vehicles" | "food" | "space" | "seasons";

/** The icons at the start and the goal, and what to tell a child. */
export interface Scene {
  start: string;
  goal: string;
  caption: string;
  /** An icon that suits it as the maze's shape. */
  shape?: string;
}

type Row = [start: string, goal: string, shape: string, caption: string];

interface Theme {
  scenes: Scene[];
  /** Its icons that are in no scene. */
  extras: string[];
  /** For a cover: dark enough for white letters. */
  colour: number[];
}

function theme(colour: number[], extras: string[], rows: Row[]): Theme {
  const scenes = rows.map(([start, goal, shape, caption]) => ({
    start,
    goal,
    caption,
    shape: shape || undefined,
  }));
  return { colour, extras, scenes };
}

export const THEMES: Record<ThemeName, Theme> = {
  animals: theme([22, 122, 84], ["sheep", "dolphin", "ladybug"], [
    ["mouse", "cheese", "", "Help the mouse find the cheese"],
    ["cat", "fish", "fish", "Help the cat find the fish"],
    ["rabbit", "carrot", "rabbit", "Help the rabbit find the carrot"],
    ["dog", "bone", "bone", "Help the dog find the bone"],
    ["butterfly", "tulip", "butterfly", "Help the butterfly reach the tulip"],
    ["turtle", "waves", "", "Help the turtle get to the sea"],
    ["bird", "tree", "tree", "Help the bird fly to the tree"],
    ["elephant", "peanut", "", "Help the elephant find the peanut"],
    ["bee", "flower", "", "Help the bee find the flower"],
    ["duck", "waves", "duck", "Help the duck get to the water"],
    ["horse", "apple", "apple", "Help the horse find the apple"],
    ["cow", "barn", "", "Help the cow get back to the barn"],
    ["snail", "leaf", "", "Help the snail find the leaf"],
    ["pig", "corn", "", "Help the pig find the corn"],
    ["penguin", "fish", "", "Help the penguin catch the fish"],
  ]),
  vehicles: theme([20, 92, 168], [], [
    ["car", "house", "car", "Drive the car home"],
    ["boat", "island", "boat", "Sail the boat to the island"],
    ["fire-truck", "fire", "", "Take the fire truck to the fire"],
    ["airplane", "island", "airplane", "Fly the plane to the island"],
    ["truck", "shop", "truck", "Drive the truck to the shop"],
    ["bicycle", "tent", "", "Ride the bicycle to the tent"],
    ["bus", "house", "house", "Take the bus home"],
    ["tractor", "barn", "", "Drive the tractor to the barn"],
    ["helicopter", "hospital", "", "Fly the helicopter to the hospital"],
    ["ferry", "lighthouse", "", "Steer the ferry to the lighthouse"],
    ["train", "castle", "", "Take the train to the castle"],
  ]),
  food: theme([190, 48, 56], [], [
    ["girl", "ice-cream", "ice-cream", "Help the girl find the ice cream"],
    ["horse", "apple", "apple", "Help the horse find the apple"],
    ["chef", "pizza", "pizza", "Help the chef find the pizza"],
    ["boy", "cupcake", "cupcake", "Help the boy find the cupcake"],
    ["bird", "cherries", "", "Help the bird find the cherries"],
    ["snail", "mushroom", "mushroom", "Help the snail find the mushroom"],
    ["teddy", "cake", "", "Take the teddy to the cake"],
    ["girl", "pear", "pear", "Help the girl find the pear"],
    ["mouse", "cheese", "", "Help the mouse find the cheese"],
    ["boy", "cookie", "", "Help the boy find the cookie"],
  ]),
  space: theme([48, 40, 122], [], [
    ["rocket", "moon", "rocket", "Fly the rocket to the moon"],
    ["telescope", "star", "star", "Help the telescope find the star"],
    ["alien", "ufo", "ufo", "Help the alien back to the spaceship"],
    ["robot", "rocket", "", "Help the robot get to the rocket"],
    ["ufo", "earth", "alien", "Fly the spaceship to the Earth"],
    ["satellite", "moon", "moon", "Send the satellite to the moon"],
    ["rocket", "earth", "", "Bring the rocket back to the Earth"],
  ]),
  seasons: theme([182, 76, 12], ["heart", "crown", "treasure", "bell"], [
    ["snowman", "snowflake", "", "Help the snowman catch the snowflake"],
    ["ghost", "pumpkin", "ghost", "Help the ghost find the pumpkin"],
    ["rabbit", "egg", "egg", "Help the rabbit find the egg"],
    ["girl", "umbrella", "umbrella", "Help the girl find her umbrella"],
    ["owl", "pine-tree", "pine-tree", "Help the owl fly to the tree"],
    ["cloud", "sun", "cloud", "Blow the cloud to the sun"],
    ["bee", "tulip", "tulip", "Help the bee find the tulip"],
    ["boy", "gift", "bell", "Help the boy find his present"],
    ["snail", "maple-leaf", "", "Help the snail find the leaf"],
  ]),
};

export function iconsOf({ scenes, extras }: Theme): string[] {
  return [...new Set([...scenes.flatMap(({ start, goal }) => [start, goal]), ...extras])].sort();
}

export const ICON_NAMES: string[] = [...new Set(Object.values(THEMES).flatMap(iconsOf))].sort();
