import { assert, assertEquals, assertRejects, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { MazeFormatError } from "mazekit";
import { asCode } from "../../../core/messages/spelling.ts";
import { classListOf, textOfList } from "../../../core/print/class_list.ts";
import { seeded } from "../../support/mazes.ts";

const namesIn = async (text: string) => (await classListOf(text)).names;

Deno.test("a class's list gives the same names however it was saved", async () => {
  const lists = [
    "Ada L\nZoë",
    "\r\n Ada  L \r\n\r\nZoe\u0308\r\n",
    "Name,Year\nAda L,2\n,\nZoë,2",
    "Name, Year\nAda L, 2\nZoë, 2",
    'sep=;\n"First name";Year\n"Ada L";2\nZoë;2',
    "STUDENT\tYear\nAda L\t2\nZoë\t2",
    'Class 2B,\nAutumn,\n,\nYear,Name\n2,"Ada\nL"\n,Zoë',
    "Last,First\nL,Ada\n,Zoë",
    "Students\nName,Year\nAda L,2\nZoë,2",
    "The Owls\n\nName\nAda L\nZoë",
    "```\nAda L\nZoë\n```",
    "| Name | Year |\n|---|---|\n| Ada L | 2 |\n| Zoë | 2 |",
    "1. Ada L\n2. Zoë",
    "1,Ada L\n2,Zoë",
    "Student,Name\nS701,Ada L\nS702,Zoë",
    "Pupil;Full name\n701;Ada L\n702;Zoë",
    "Full name,Surname\nAda L,L\nZoë,",
    "Name,Parent name,Notes\nAda L,Bo L,middle name unknown\nZoë,Cy,",
    "Last name,First name,Grade\nL,Ada,1\n,Zoë,1",
  ];
  for (const list of lists) assertEquals(await namesIn(list), ["Ada L", "Zoë"], list);
  assertEquals(await namesIn("Ada, Bo, Cy"), ["Ada", "Bo", "Cy"]);
  assertEquals(await namesIn("Lovelace, Ada\nLi, Bo"), ["Lovelace, Ada", "Li, Bo"]);
  assertEquals(await namesIn('"Lovelace, Ada",2'), ["Lovelace, Ada"]);
  assertEquals(await namesIn("Name;Surname\nLi;Li"), ["Li Li"]);
  assertEquals(await namesIn("Ada\nBo\nChild\nCy"), ["Ada", "Bo", "Child", "Cy"]);
});

Deno.test("what is passed over, and could have been a name, is in a note", async () => {
  assertEquals(await classListOf("Class 2B\nChild,Age,Totem\nAda,6,Owl\nTotal,1"), {
    names: ["Ada"],
    notes: [
      'skipped line 1 as a title: "Class 2B"',
      'skipped line 2 as the heading: "Child, Age, Totem"',
      'took the column "Totem" for no part of the names',
      'skipped line 4 as a total: "Total, 1"',
    ],
  });
  assertEquals((await classListOf("Name,Email\nAda,a@example.org")).notes, []);
});

Deno.test("a list that could lose a pupil or a part of a name is refused by its line", async () => {
  const causes = {
    "Name\n\n": "line 1 is a heading, with no names",
    "No,Pupil\n1,701\n2,702": 'line 2 has "701" in place of a name',
    'Name,Year\n"Ada\nL",2\n,2': "line 4 has no name",
    "Ada\tLi\nAda\tWu": 'line 1 has "Li" in column 2',
    "Bo,Child\nCy,Wu": 'line 1 has "Child" in column 2',
    "Name,,Year\nAda,Li,2": 'line 2 has "Li" in column 2',
    "Name,Year\nLi,Ada,2": "line 2 has 3 columns",
    "Name,Name\nAda,Bo": "line 1 has the headings",
    "Ada\nBo\nName\nCy": "line 3 looks like a heading",
    'Ada\n"Bo\nCy': "line 2 has a quote",
  };
  for (const [list, cause] of Object.entries(causes)) {
    await assertRejects(() => classListOf(list), MazeFormatError, cause);
  }
  const latin1 = Uint8Array.of(65, 10, 90, 0xeb);
  assertThrows(() => textOfList(latin1, undefined, asCode), Error, "line 2");
});

Deno.test("a random class comes back whole, and is refused only if it has no heading", async () => {
  const part = fc.constantFrom("Ada", "Zoë", "Child", "Last", "Student", "Li", "O'Neil", "van Wu");
  const saved = fc.record({
    pupils: fc.array(fc.record({ first: part, last: part }), { minLength: 2, maxLength: 8 }),
    columns: fc.constantFrom(["Name"], ["First name", "Last name"], ["Surname", "Forename"]),
    before: fc.subarray(["No", "Email"]),
    after: fc.subarray(["Role", "Year"]),
    separator: fc.constantFrom(",", ";", "\t"),
    ending: fc.constantFrom("\n", "\r\n", "\r", "\n\n"),
    title: fc.constantFrom([], ["Class 2B"]),
    hasHeading: fc.boolean(),
    isQuoted: fc.boolean(),
  });
  let readWithoutHeading = 0;
  const property = fc.asyncProperty(saved, async (list) => {
    const headings = [...list.before, ...list.columns, ...list.after];
    const rows = list.pupils.map(({ first, last }, at) => {
      const cells: Record<string, string> = {
        "Name": `${first} ${last}`,
        "First name": first,
        "Forename": first,
        "Last name": last,
        "Surname": last,
        "No": `${at + 1}`,
        "Email": `p${at}@example.org`,
        "Role": "Student",
        "Year": "2",
      };
      return headings.map((heading) => cells[heading]);
    });
    const lines = [...list.hasHeading ? [headings] : [], ...rows].map((cells) =>
      cells.map((cell) => list.isQuoted ? `"${cell}"` : cell).join(list.separator)
    );
    const read = await classListOf([...list.title, ...lines].join(list.ending)).catch((error) => {
      assert(error instanceof MazeFormatError && error.line && !list.hasHeading, error);
    });
    if (!read) return;
    assertEquals(read.names, list.pupils.map(({ first, last }) => `${first} ${last}`));
    if (!list.hasHeading) readWithoutHeading++;
  });
  await fc.assert(property, seeded(2000));
  assert(readWithoutHeading > 50);
});
