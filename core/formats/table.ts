/** Every format, by name. @module */
import type { Format } from "./format.ts";
import { plain, text } from "./text.ts";

/** The name of a file format. */
export type FormatName = "text" | "plain";

/** A file is read as the first of these that recognizes it, so the surest signs come first. */
export const FORMATS: Record<FormatName, Format> = { text, plain };
