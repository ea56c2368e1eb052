/** Offline stand-in for `@std/path`: the functions that mazekit uses. @module */
export { basename, dirname, extname, join, resolve } from "node:path";
