/** Real touch events with more than one finger. */
import type { Studio } from "./studio.ts";

type Place = { x: number; y: number };

/** Each frame has the places of all the fingers that are down. They are lifted at the end. */
export async function touch(studio: Studio, ...frames: Place[][]) {
  const session = await studio.page.context().newCDPSession(studio.page);
  let down = 0;
  for (const places of frames) {
    const type = places.length > down ? "touchStart" : "touchMove";
    const touchPoints = places.map((place, id) => ({ ...place, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    down = places.length;
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await studio.settle();
}

/** Two fingers come down one after the other, either side of a place, and spread by a factor. */
export function pinch(studio: Studio, { x, y }: Place, factor: number) {
  const pair = (reach: number) => [{ x: x - reach, y }, { x: x + reach, y }];
  const reaches = [0, 0.25, 0.5, 0.75, 1].map((share) => 25 * (1 + share * (factor - 1)));
  return touch(studio, pair(25).slice(0, 1), ...reaches.map(pair));
}
