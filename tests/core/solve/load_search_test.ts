import { assertEquals } from "@std/assert";
import { fileOf } from "../../../core/files/input.ts";
import type { GridContents } from "../../../core/files/contents.ts";
import { readContents } from "../../../core/files/read.ts";
import { loadSearch } from "../../../core/solve/load_search.ts";

Deno.test("a shortest search of a file with prices takes the cheapest way", async () => {
  const file = fileOf(new TextEncoder().encode("#####\n#S~G#\n#   #\n#####\n"));
  const contents = await readContents(file, { costs: "~=9" }) as GridContents;
  const { way } = (await loadSearch(contents, { shortest: true }))();
  assertEquals([way?.moves, way?.cost], [4, 4]);
});
