/** What a replay's page is told. @module */
import type { Origin } from "../grid/coordinates.ts";
import { type Listing, LISTINGS } from "./_listings.ts";
import { LOOKS, type Replay, REPLAY_COLOURS, type Track } from "./replay.ts";

/** A replay as JSON can hold it, with its arrays in base 64. */
export interface PageData {
  width: number;
  height: number;
  origin: Origin;
  scene: string;
  /** One for each picture. */
  tracks: (Omit<Track, "events"> & { events: string })[];
  /** Which of `tracks` the listings follow, or -1. */
  followed: number;
  /** Their code is in the markup. */
  listings: Record<string, Pick<Listing, "entry" | "cues">>;
  looks: typeof LOOKS;
  colours: number[];
  speed: number;
}

export function pageData(replay: Replay, speed: number): PageData {
  const { width, height, origin = "bottom-left", scene, tracks } = replay;
  const listings: PageData["listings"] = {};
  for (const { name } of tracks) {
    const listing = LISTINGS[name];
    if (listing) listings[name] = { entry: listing.entry, cues: listing.cues };
  }
  // The solvers that have listings take the very same steps, so they share one picture.
  const followed = tracks.findIndex(({ name }) => name in listings);
  const pictured = tracks.filter(({ name }, at) => at === followed || !(name in listings));
  return {
    width,
    height,
    origin,
    scene: base64(scene),
    tracks: pictured.map((track, at) => ({
      ...track,
      name: at === followed ? Object.keys(listings).join(" and ") : track.name,
      events: base64(track.events),
    })),
    followed,
    listings,
    looks: LOOKS,
    colours: REPLAY_COLOURS,
    speed,
  };
}

function base64({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
