/** NumPy's arrays in JSON: nested lists, or an object with their `shape`, `dtype` and `data`. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted } from "../../messages/wording.ts";
import { type Fields, isFields } from "./_cells.ts";

/** The items of a list or an array. Throws a `MazeFormatError` that names the `place` for anything else. */
export function itemsOf(value: unknown, place: string): unknown[] {
  if (Array.isArray(value)) return value;
  if (isFields(value) && Array.isArray(value.data)) return value.data;
  if (isFields(value) && typeof value.data === "string") return unpacked(value, place);
  if (isFields(value) && "$ref" in value) {
    throw new MazeFormatError(
      `${place} is in another file of its ZANJ archive\nLoad the archive in Python, and save it as JSON`,
    );
  }
  throw new MazeFormatError(`${place} is ${shown(value)}, expected a list`);
}

const LONGEST_SHOWN = 30;

/** A value as the file has it, cut short. */
export function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? "missing";
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}...` : text;
}

/** An array whose `data` is its bytes, in hex or base64, the low byte of each number first. */
function unpacked(array: Fields, place: string): unknown[] {
  const { shape, dtype } = array;
  const type = /^(?:bool|(u?)int(8|16|32|64))$/.exec(String(dtype));
  if (!type) {
    throw new MazeFormatError(
      `${place} has the dtype ${shown(dtype)}, expected bool or an integer`,
    );
  }
  const isLength = (length: unknown): boolean => Number.isInteger(length) && Number(length) > 0;
  if (!Array.isArray(shape) || shape.length === 0 || !shape.every(isLength)) {
    throw new MazeFormatError(`${place} has the shape ${shown(shape)}, expected a list of lengths`);
  }
  const size = Number(type[2] ?? 8) / 8;
  const count = shape.reduce((product, length) => product * length, 1);
  const bytes = bytesIn(array, place);
  if (bytes.length !== count * size) {
    throw new MazeFormatError(
      `${place} has ${counted(bytes.length, "byte")}, but its shape needs ${count * size}`,
    );
  }
  let items: unknown[] = Array.from({ length: count }, (_, nth) => {
    const digits = bytes.subarray(nth * size, (nth + 1) * size);
    const isNegative = type[1] === "" && digits[size - 1] >= 0x80;
    return digits.reduceRight((sum, digit) => 256 * sum + digit, isNegative ? -1 : 0);
  });
  for (const length of shape.slice(1).reverse()) items = inGroupsOf(length, items);
  return items;
}

function bytesIn(array: Fields, place: string): Uint8Array {
  const data = String(array.data);
  const isHex = /hex/.test(String(array.__muutils_format__ ?? array.__format__));
  if (isHex && !/[^\da-f]/i.test(data) && data.length % 2 === 0) {
    return Uint8Array.from(data.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  }
  try {
    if (!isHex) return Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
  throw new MazeFormatError(`the data of ${place} is not ${isHex ? "hex" : "base64"}`);
}

function inGroupsOf(length: number, items: unknown[]): unknown[][] {
  return Array.from(
    { length: items.length / length },
    (_, nth) => items.slice(nth * length, (nth + 1) * length),
  );
}
