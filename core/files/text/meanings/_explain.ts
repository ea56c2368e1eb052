/** What each symbol of a sheet stands for, given all that the caller asked. @module */
import { EMPTY, PATH, START, VISITED, WALL } from "../../../grid/grid.ts";
import type { FoundGrid } from "../../_found.ts";
import { suggesting } from "../../faults.ts";
import type { Source } from "../../source.ts";
import { faultAt } from "../split/_sheet.ts";
import { type Census, UNDECODED } from "./_census.ts";
import { decide } from "./_decide.ts";
import type { Meanings } from "./_readings.ts";
import { refusal, remedy } from "./_refusal.ts";
import { routeOfCrosses } from "./_route_of_crosses.ts";
import type { Dialect } from "./_usual.ts";

interface Explained extends Pick<FoundGrid, "notes" | "doubt"> {
  meanings: Meanings;
  dialect?: Dialect;
}

export function explain(
  census: Census,
  source: Source,
  { sized, walls = [] }: { sized?: boolean; walls?: string[] },
  ends: number[][],
): Explained {
  const { legend, spell, options: { invert } } = source;
  const given: Meanings = new Map([...walls.map((wall) => [wall, WALL] as const), ...legend]);
  if (given.size === 0 && !invert && isOwn(census, sized)) {
    const meanings = new Map(census.tallies.map(({ symbol, byte }) => [symbol, byte]));
    return { meanings: withDots(meanings, sized), notes: [] };
  }
  refuseGarbled(census, source);
  refuseFreeZero(census, source);
  const route = invert ? undefined : routeOfCrosses(census, given);
  if (route) given.set(route, PATH);
  const { taken, doubt } = decide({ census, legend, given, invert, ends, spell });
  const { dialect } = taken.reading;
  const notes = dialect?.note ? [dialect.note] : [];
  if (route) notes.push(`read "${route}" as the path, since it leads from the start to the goal`);
  if (taken.unknown.length > 0) {
    const named = taken.legend(legend);
    notes.push(
      `read it as ${named ? spell("legend", named) : "its symbols suggest"}, which fits it best`,
    );
  }
  const meanings = legend.has(".") ? taken.meanings : withDots(taken.meanings, sized);
  return { meanings, dialect, notes, doubt };
}

/** Whether it has only the product's six symbols. Dots alone, or with no blank beside them, may be anything. */
function isOwn(census: Census, sized?: boolean): boolean {
  if (!census.tallies.every(({ symbol }) => /^[ #.SGP]$/.test(symbol))) return false;
  const hasWallAndBlank = census.count("#") > 0 && census.count(" ") > 0;
  return sized || hasWallAndBlank || census.count(".") === 0 || census.count("P") > 0;
}

/** Without a header, open dots are a solver's marks only beside a path. */
function withDots(meanings: Meanings, sized?: boolean): Meanings {
  if (![EMPTY, VISITED].includes(meanings.get(".")!)) return meanings;
  const areMarks = sized || [...meanings.values()].includes(PATH);
  return new Map(meanings).set(".", areMarks ? VISITED : EMPTY);
}

/** Several different bytes that could not be decoded are one symbol by mistake. */
function refuseGarbled(census: Census, { head, legend, spell }: Source): void {
  const undecoded = census.tallies.filter(({ symbol }) =>
    symbol === UNDECODED && !legend.has(symbol)
  );
  if (undecoded.length === 0 || new Set(head.filter((byte) => byte > 0x7f)).size < 2) return;
  throw refusal(census, undecoded, remedy(undecoded, spell));
}

/** Among digits that are prices, a 0 may be a wall or free of charge. */
function refuseFreeZero(census: Census, { options, legend, spell }: Source): void {
  const zero = census.tallies.filter(({ symbol }) => symbol === "0" && !legend.has(symbol));
  if (options.costs !== "digits" || zero.length === 0) return;
  const advice = `A price is above 0. If it is open, ${spell("legend", "open=0")} makes it cost 1`;
  throw suggesting(refusal(census, zero, advice), { legend: "wall=0" });
}

export function checkOneStart(
  { sheet: { grid: { cells }, placeOf }, tallies }: Census,
  meanings: Meanings,
): void {
  const starts = tallies.filter(({ symbol }) => meanings.get(symbol) === START);
  if (starts.reduce((sum, { count }) => sum + count, 0) < 2) return;
  const [first, second] = starts.flatMap(({ byte }) => {
    const at = cells.indexOf(byte);
    return [at, cells.indexOf(byte, at + 1)];
  }).filter((at) => at >= 0).sort((a, b) => a - b);
  const { line, within } = placeOf(first);
  const message = `has a second start, after the one in ${within ? "row" : "line"} ${line}`;
  throw faultAt(placeOf(second), `${message}\nKeep one of them`);
}
