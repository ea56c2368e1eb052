/** What the names that people give to layers, properties and objects say. @module */

/** `PlayerStart_2` is `player start`. */
function wordsIn(name: string): string {
  return name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().replace(/[^a-z]+/g, " ").trim();
}

const BLOCKING =
  "collisions?|collid(e|es|ers?|ables?)|solids?|obstacles?|block(ing|ed|ers?)|impassable|unwalkable";
const BLOCKING_LAYER = new RegExp(`\\b(${BLOCKING})(layer|map)?\\b`);
const BLOCKING_ITSELF = new RegExp(`^((is|has|can|ge) ?)?(${BLOCKING}|walls?)$`);
const DENIAL = /\b(no|non|not|without)\b/;

export function namesCollisions(name: string): boolean {
  return BLOCKING_LAYER.test(wordsIn(name)) && !DENIAL.test(wordsIn(name));
}

export function namesWalls(name: string): boolean {
  return /\bwalls?(layer)?\b/.test(wordsIn(name)) && !DENIAL.test(wordsIn(name));
}

/** Whether the whole name says so: `collides` or `isWall`, but not `collisionSound`. */
export function meansBlocking(name: string): boolean {
  return BLOCKING_ITSELF.test(wordsIn(name));
}

export function meansWall(name: string): boolean {
  return /^walls?$/.test(wordsIn(name));
}

export function namesFloor(name: string): boolean {
  const words = wordsIn(name);
  return /\b(ground|floor|walkable|passable|empty|open|path)s?\b/.test(words) &&
    !DENIAL.test(words) && !namesWalls(name) && !namesCollisions(name);
}

/** Words that leave an end an end. With any other, as in `enemyStart`, it is something else. */
const FILLERS = /\b(point|pos|position|location|marker|area|zone|door|level|maze|the)\b| /g;

/** A bare `spawn` may be anyone's. */
export function endNamed(name: string): "start" | "goal" | "spawn" | undefined {
  const letters = wordsIn(name).replace(FILLERS, "");
  if (/^(player)?(goal|exit|finish|end)(point)?$/.test(letters)) return "goal";
  if (/^spawn(point)?$/.test(letters)) return "spawn";
  return /^(player|hero|start|entrance|spawn)+(point)?$/.test(letters) ? "start" : undefined;
}
