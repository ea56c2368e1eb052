/** The kinds of value that an address can hold. @module */

export interface Field<Value> {
  /** What a message calls it. */
  label: string;
  initial: Value;
  /** Its first value differs from one visit to the next, so an address always has it. */
  isAlwaysWritten?: boolean;
  /** What an address with a seed means by leaving it out, where that is not `initial`. It is always written. */
  unwritten?: Value;
  /** Absent for a text that is no such value. */
  read(text: string): Value | undefined;
}

export type Schema = Record<string, Field<string | number | boolean>>;
export type Values<Fields extends Schema> = { [Key in keyof Fields]: Fields[Key]["initial"] };

export function choice<const Name extends string>(
  label: string,
  names: readonly Name[],
  initial = names[0],
): Field<Name> {
  return { label, initial, read: (text) => names.find((name) => name === text) };
}

/** Any of the names, with commas between. */
export function choices(label: string, names: readonly string[], initial = ""): Field<string> {
  const isList = (text: string): boolean =>
    listed(text).every((name, at, all) => names.includes(name) && all.indexOf(name) === at);
  return { label, initial, read: (text) => isList(text) ? text : undefined };
}

export function listed<Name extends string>(list: string): Name[] {
  return list === "" ? [] : list.split(",") as Name[];
}

export interface WholeField extends Field<number> {
  least: number;
  most: number;
}

export function whole(label: string, least: number, most: number, initial: number): WholeField {
  const fits = (text: string): boolean => /^\d+$/.test(text) && +text >= least && +text <= most;
  return { label, initial, least, most, read: (text) => fits(text) ? Number(text) : undefined };
}

/** Longer than any text that the library takes, so that it is the library that refuses. */
const LONGEST_TEXT = 5000;

export function words(label: string, initial = ""): Field<string> {
  return checked(label, (text) => text.length <= LONGEST_TEXT, initial);
}

/** An empty text, or one that passes a test. */
export function checked(
  label: string,
  test: (text: string) => boolean,
  initial = "",
): Field<string> {
  return { label, initial, read: (text) => text === "" || test(text) ? text : undefined };
}

export function flag(label: string): Field<boolean> {
  const read = (text: string): boolean | undefined =>
    text === "true" ? true : text === "false" ? false : undefined;
  return { label, initial: false, read };
}
