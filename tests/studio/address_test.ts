import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { addressOf, firstSession, readAddress } from "../../studio/state/address.ts";
import { cellsBetween, packed, unpacked } from "../../studio/state/rows.ts";
import { SCHEMAS, VIEWS } from "../../studio/state/settings.ts";

Deno.test("any text and any seed come back from the address as they were", async () => {
  const texts = fc.string({ unit: "grapheme" });
  await fc.assert(
    fc.property(texts, fc.nat(), fc.constantFrom("make", "play"), (title, seed, view) => {
      const first = firstSession();
      const session = { ...first, view, make: { ...first.make, title, seed, startIcon: "" } };
      assertEquals(readAddress(addressOf(session), first), { session, faults: [] });
    }),
    { seed: 1 },
  );
});

Deno.test("a mangled address never throws, and gives only values that a field takes", async () => {
  const keys = Object.values(SCHEMAS).flatMap(Object.keys);
  const pairs = fc.array(fc.tuple(fc.constantFrom(...keys, "__proto__"), fc.string()));
  await fc.assert(
    fc.property(fc.constantFrom(...VIEWS, "%"), pairs, (view, pairs) => {
      const address = `#${view}?${pairs.map((pair) => pair.join("=")).join("&")}`;
      const { session } = readAddress(address, firstSession());
      assertEquals(readAddress(addressOf(session), session).faults, []);
    }),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("a drawing comes back whole, and one that is cut short or too large does not", () => {
  const rows = Array.from({ length: 101 }, (_, y) => "# ~".repeat(60).slice(y % 7, 101 + y % 7));
  const text = packed(rows);
  assertEquals(unpacked(text, "# ~"), rows);
  assertEquals(unpacked(text, "# "), undefined);
  assertEquals(unpacked(text.slice(0, -9), "# ~"), undefined);
  assertEquals(unpacked(packed(new Array(102).fill("#".repeat(102))), "#"), undefined);
});

Deno.test("a stroke has no gap that a diagonal step could pass", () => {
  for (const to of [{ x: 7, y: -3 }, { x: -4, y: 4 }, { x: 0, y: 2 }, { x: 0, y: 0 }]) {
    const cells = cellsBetween({ x: 0, y: 0 }, to);
    assertEquals(cells.at(-1), to);
    assert(
      cells.slice(1).every(({ x, y }, at) =>
        Math.abs(x - cells[at].x) + Math.abs(y - cells[at].y) === 1
      ),
    );
  }
});
