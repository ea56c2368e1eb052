/** Writing a file, or stdout for `-`. @module */
import { format as formatBytes } from "@std/fmt/bytes";
import { encode } from "../core/files/encode.ts";
import type { WriteOptions } from "../core/files/write_options.ts";
import type { Grid } from "../core/grid/grid.ts";
import { printable } from "../core/messages/wording.ts";
import type { RoutedGraph } from "../core/rooms/room_graph.ts";
import type { Chunks } from "../core/util/bytes.ts";
import { attempt, printNotes } from "./errors.ts";
import type { Host } from "./host/host.ts";
import { asFlag } from "./spelling.ts";
import { withStatus } from "./terminal/status.ts";

/** Where a maze is to go, and how. */
export interface Destination {
  path: string;
  options: WriteOptions;
}

/** Encoding this many cells takes long enough to say so first. */
const LARGE = 1e7;

export function outputName(path: string): string {
  return path === "-" ? "standard output" : printable(path);
}

/** Writes a maze or a puzzle, and prints the writer's notes. */
export async function save(
  host: Host,
  subject: Grid | RoutedGraph,
  target: Destination,
): Promise<void> {
  const name = outputName(target.path);
  const { chunks, notes, tileset } = await attempt(
    "write",
    name,
    () =>
      withStatus(host, async (status) => {
        if (!("cells" in subject) || subject.cells.length > LARGE) status(() => "Writing", true);
        return await encode(subject, target.options, asFlag);
      }),
  );
  await saveBytes(host, target.path, chunks);
  if (tileset) {
    const { saveTileset } = await import("./map_files.ts");
    notes.push(...await saveTileset(host, target.path, tileset));
  }
  printNotes(host, name, notes);
}

export function saveBytes(host: Host, path: string, chunks: Chunks): Promise<void> {
  return attempt("write", outputName(path), () =>
    withStatus(host, async (status) => {
      function* withProgress(): Generator<Uint8Array> {
        let done = 0;
        for (const chunk of chunks) {
          yield chunk;
          done += chunk.length;
          status(() => `Writing: ${formatBytes(done)}`);
        }
      }
      if (path !== "-") return await host.files.save(path, withProgress());
      for (const chunk of chunks) host.stdout.write(chunk);
    }));
}
