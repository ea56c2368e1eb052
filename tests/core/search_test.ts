import { assertEquals } from "@std/assert";
import { fileOf, type GridContents, readContents } from "../../core/contents.ts";
import { loadSearch } from "../../core/search.ts";

Deno.test("a shortest search of a file with prices takes the cheapest way", async () => {
  const file = fileOf(new TextEncoder().encode("#####\n#S~G#\n#   #\n#####\n"));
  const contents = await readContents(file, { costs: "~=9" }) as GridContents;
  const { way } = (await loadSearch(contents, { shortest: true }))();
  assertEquals([way?.moves, way?.cost], [4, 4]);
});
