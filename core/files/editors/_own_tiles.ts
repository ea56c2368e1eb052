/** The tileset of the maps that are written. @module */

export const OWN_TILESET = "mazekit";

/** Each tile's place in it. */
export const OWN_TILES = { floor: 0, wall: 1, path: 2, visited: 3 };
