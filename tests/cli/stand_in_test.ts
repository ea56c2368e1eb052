/** The stand-in for `@std/cli` must refuse the code that the real package refuses. */
import { assertEquals } from "@std/assert";
import { parseArgs } from "@std/cli/parse-args";

Deno.test("parseArgs types a switch as a list where the names are plain strings", () => {
  const switches: string[] = ["json"];
  const valued: string[] = ["output"];
  const parsed = parseArgs(["--json"], { boolean: switches, string: valued, collect: valued });
  // @ts-expect-error: `string[] & boolean[]` and `boolean` have no overlap.
  const isGiven = parsed[switches[0]] === true;
  assertEquals(isGiven, true);
});
