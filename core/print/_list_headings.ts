/** What the headings of a class list say, and which columns make a pupil's name. @module */
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { quoted } from "../messages/wording.ts";
import { filledCells, isWords, type Row } from "./_list_rows.ts";

/** A heading has the role of the first pattern that it matches, once it is in plain small words. */
const ROLES = {
  other:
    /\b(parent|guardian|carer|mother|father|contact|teacher|tutor|user|username|login|file|school|class|group|team|house|course|section|room|homeroom|form|sex|comments?|status|year|grade|age|gender|role|notes?|email|id|no|number)\b/,
  given: /^(first|given)$|\b(first|given|fore|christian) ?names?\b|^(vorname|prénom|nombre)$/,
  middle: /^(middle|mi)$|\b(middle|second) ?(names?|initials?)\b/,
  family: /^(last|family)$|\b(last|family|sur) ?(names?|initials?)\b|^(nachname|apellidos?)\b/,
  suffix: /^(name )?suffix$/,
  full: /^((student|pupil|child|children|learner)s? ?)?((full|legal) ?)?names?$|^nom$|^name of\b/,
  // Such as "Preferred name".
  anyName: /\b(nick)?names?\b/,
  // Beside a column of names, this one is likely a number.
  person: /^(student|pupil|child|children|learner)s?$/,
};

type Role = keyof typeof ROLES;

function roleOf(cell: string): Role | undefined {
  const words = cell.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").toLowerCase()
    .replace(/['’]s\b/g, "").replace(/\P{L}+/gu, " ").trim();
  return (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(words));
}

function isOfNames(cell: string): boolean {
  const role = roleOf(cell);
  return role !== undefined && role !== "other";
}

/** Somebody may be called Child or Last, but nobody is called Name or Surname. */
export function isSurelyHeading({ cells }: Row): boolean {
  return cells.some((cell) =>
    isOfNames(cell) && /names?\b|nom$|^apellido/i.test(cell.replaceAll("_", " "))
  );
}

/** A word such as "Child" is a heading if it is alone, or beside a heading that is nobody's name. */
export function isHeading(row: Row, below: Row[]): boolean {
  if (isSurelyHeading(row)) return true;
  if (!row.cells.some(isOfNames)) return false;
  const isPlainHeading = (cell: string, column: number): boolean => {
    const values = below.map(({ cells }) => cells[column]).filter(Boolean);
    if (!isWords(cell) || values.includes(cell)) return false;
    const isAboveNumbers = values.length > 0 && !values.some(isWords);
    return isAboveNumbers || roleOf(cell) === "other" || roleOf(cell) === "given";
  };
  return filledCells(row).length === 1 || row.cells.some(isPlainHeading);
}

/** The columns of each part of a name, in the order in which they are joined. */
export interface NameColumns {
  before: number[];
  /** It may hold the whole name, or only the part that the others lack. */
  main: number[];
  after: number[];
}

/** Throws a `MazeFormatError` where two columns could each be the name. */
export function nameColumns({ cells, line }: Row): NameColumns {
  const all = (role: Role): number[] =>
    cells.flatMap((cell, column) => roleOf(cell) === role ? [column] : []);
  const given = all("given");
  const family = all("family");
  const standIns: Role[] = given.length > 0 ? ["full"] : ["full", "anyName", "person"];
  const hasBothParts = given.length > 0 && family.length > 0;
  const main = hasBothParts ? [] : standIns.map(all).find(({ length }) => length > 0) ?? [];
  const rivals = [given, main].find(({ length }) => length > 1);
  if (rivals) {
    const headings = rivals.map((column) => quoted(cells[column])).join(" and ");
    throw new MazeFormatError(
      `has the headings ${headings}, and each column could hold the pupils\nKeep one of them`,
      line,
    );
  }
  const middle = all("middle");
  const last = [...family, ...all("suffix")];
  return given.length > 0
    ? { before: [...given, ...middle], main, after: last }
    : { before: [], main, after: [...middle, ...last] };
}

/** The column of first names, if there is one beside others. A cell of it may be empty. */
export function firstNamesUnder({ cells }: Row, rows: Row[]): string[] | undefined {
  const column = cells.findIndex((cell) => roleOf(cell) === "given");
  return column < 0 || cells.length === 1 ? undefined : rows.map((row) => row.cells[column] ?? "");
}

/** A note for each column of words that is left out, unless its heading shows that it is no part of a name. */
export function unknownColumnNotes(heading: Row, rows: Row[]): string[] {
  const used = Object.values(nameColumns(heading)).flat();
  return heading.cells.flatMap((cell, column) => {
    const isUnknown = [undefined, "anyName"].includes(roleOf(cell)) && !used.includes(column);
    const hasWords = rows.some(({ cells }) => isWords(cells[column] ?? ""));
    return isUnknown && hasWords
      ? [`took the column ${quoted(cell)} for no part of the names`]
      : [];
  });
}

/** The parts of a row's name, joined. One that the main column has among other words is not repeated. */
export function nameOf({ cells }: Row, { before, main, after }: NameColumns): string {
  const partsIn = (columns: number[]): string[] =>
    columns.map((column) => cells[column]).filter(Boolean);
  const [whole = ""] = partsIn(main);
  const words = ` ${whole.replaceAll(",", " ")} `;
  const isNew = (part: string): boolean => part === whole || !words.includes(` ${part} `);
  const parts = [...partsIn(before).filter(isNew), whole, ...partsIn(after).filter(isNew)];
  return parts.filter(Boolean).join(" ");
}
