/** A maze or a puzzle as a file. @module */
import { encode } from "../../core/files/encode.ts";
import type { Grid } from "../../core/grid/grid.ts";
import type { RoutedGraph } from "../../core/rooms/room_graph.ts";
import type { WriteOptions } from "../../mod.ts";
import { asLabel } from "../words.ts";
import { type Product, product, textOf } from "./products.ts";

export async function written(
  name: string,
  subject: Grid | RoutedGraph,
  options: WriteOptions,
): Promise<Product & { notes: string[] }> {
  const { chunks, notes } = await encode(subject, options, asLabel);
  return { ...product(name, chunks), notes };
}

export async function svgOf(
  subject: Grid | RoutedGraph,
  options: WriteOptions = {},
): Promise<string> {
  return textOf(await written("maze.svg", subject, { ...options, format: "svg" }));
}
