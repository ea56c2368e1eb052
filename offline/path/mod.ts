/** Offline stand-in for `@std/path`: the functions that mazekit uses. @module */
export { join, resolve } from "node:path";
