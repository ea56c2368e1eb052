/** The names that the options take, for a client's menus and help. It loads nothing that draws. @module */
export { ICON_NAMES, iconsOf, THEMES } from "./drawing/themes.ts";
export { GENERATORS } from "./generators/table.ts";
export { SHAPES } from "./rooms/shapes.ts";
