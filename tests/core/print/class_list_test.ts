import { assertEquals, assertThrows } from "@std/assert";
import { namesIn, textOfList } from "../../../core/print/class_list.ts";
import { asCode } from "../../../core/messages/spelling.ts";

Deno.test("a class's list gives the same names however it was saved", () => {
  const lists = [
    "Ada L\nZoë",
    "\r\n Ada  L \r\n\r\nZoe\u0308\r\n",
    "Name,Year\nAda L,2\n,\nZoë,2",
    'sep=;\n"First name";Year\n"Ada L";2\nZoë;2',
    "STUDENT\tYear\nAda L\t2\nZoë\t2",
    'Class 2B,\nAutumn,\n,\nYear,Name\n2,"Ada\nL"\n,Zoë',
    "```\nAda L\nZoë\n```",
    "Student,Name\nS701,Ada L\nS702,Zoë",
    "Pupil;Full name\n701;Ada L\n702;Zoë",
    "Student,Surname\nAda L,Lovelace\nZoë,Ball",
    "Last name,First name,Grade\nL,Ada,1\n,Zoë,1",
  ];
  for (const list of lists) assertEquals(namesIn(list), ["Ada L", "Zoë"], list);
  assertEquals(namesIn("Ada, Bo, Cy"), ["Ada", "Bo", "Cy"]);
  assertEquals(namesIn("Lovelace, Ada"), ["Lovelace, Ada"]);
  assertEquals(namesIn('"Lovelace, Ada",2', true), ["Lovelace, Ada"]);
});

Deno.test("a list without names is refused by its cause", () => {
  assertThrows(() => namesIn("Name\n\n"), Error, 'its column "Name" has no names');
  assertThrows(() => namesIn(",Ada\n,Bo"), Error, "its first column has no names");
  assertThrows(() => namesIn("No,Pupil\n1,701\n2,702"), Error, 'its column "Pupil" has numbers');
  assertThrows(() => namesIn("1,Ada\n2,Bo"), Error, "its first column has numbers");
  assertThrows(
    () => textOfList(Uint8Array.of(65, 10, 90, 0xeb), undefined, asCode),
    Error,
    "line 2",
  );
});
