/** The studio's state as the part of an address after its `#`, and back. @module */
import type { Schema } from "./fields.ts";
import { initialOf, SCHEMAS, type Settings, type View, VIEWS } from "./settings.ts";

/** Each view keeps its settings while another is shown. */
export interface Session extends Settings {
  view: View;
}

type Bag = Record<string, string | number | boolean>;

export function firstSession(): Session {
  const settings = Object.fromEntries(VIEWS.map((view) => [view, initialOf(view)]));
  return { view: "make", ...settings as Settings };
}

/** A game is played on another view's maze, whose settings its address must hold too. */
function partsOf(view: View, game: string): View[] {
  if (view !== "play" || game === "trail") return [view];
  return [view, game === "opened" ? "solve" : "make"];
}

export function addressOf(session: Session, view = session.view): string {
  const query = new URLSearchParams();
  for (const part of partsOf(view, session.play.game)) {
    for (const [key, field] of Object.entries(SCHEMAS[part] as Schema)) {
      const value = (session[part] as Bag)[key];
      const isAlwaysWritten = field.isAlwaysWritten || field.unwritten !== undefined;
      if (isAlwaysWritten || value !== field.initial) query.set(key, String(value));
    }
  }
  return `#${view}?${query}`.replace(/\?$/, "");
}

/** What an address says. Where it makes no sense, the session stays as it was, and `faults` name the place. */
export function readAddress(
  address: string,
  before: Session,
): { session: Session; faults: string[] } {
  const [, name, rest] = /^#?([^?]*)\??(.*)$/s.exec(address)!;
  const view = VIEWS.find((view) => view === (name || "make"));
  if (!view) return { session: before, faults: ["which page to show"] };
  const query = new URLSearchParams(rest);
  const hasSeed = query.has("seed");
  const session = { ...before, view };
  const faults: string[] = [];
  const game = SCHEMAS.play.game.read(query.get("game") ?? "made") ?? before.play.game;
  for (const part of partsOf(view, game)) {
    const values: Bag = { ...before[part] };
    for (const [key, field] of Object.entries(SCHEMAS[part] as Schema)) {
      const text = query.get(key);
      const usual = hasSeed ? field.unwritten ?? field.initial : field.initial;
      const value = text === null ? usual : field.read(text);
      query.delete(key);
      if (value === undefined) faults.push(field.label);
      else values[key] = value;
    }
    Object.assign(session, { [part]: values });
  }
  if (String(query) !== "") faults.push("a setting that this page does not have");
  return { session, faults };
}
