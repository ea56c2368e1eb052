/** A maze or a puzzle as a file. @module */
import type { Grid } from "../../core/contents.ts";
import { encode } from "../../core/encode.ts";
import type { Puzzle, WriteOptions } from "../../mod.ts";
import { asLabel } from "../words.ts";
import { type Product, product } from "./products.ts";

export async function written(
  name: string,
  subject: Grid | Puzzle,
  options: WriteOptions,
): Promise<Product & { notes: string[] }> {
  const { chunks, notes } = await encode(subject, options, asLabel);
  return { ...product(name, chunks), notes };
}

export async function svgOf(subject: Grid | Puzzle, options: WriteOptions = {}): Promise<string> {
  return await (await written("maze.svg", subject, { ...options, format: "svg" })).blob.text();
}
