/** The values of a parsed file, which may be of any kind. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";

export type MapFields = Record<string, unknown>;

export function asFields(value: unknown): MapFields {
  return Object(value);
}

export function asRecords(value: unknown): MapFields[] {
  return Array.isArray(value) ? value.map(asFields) : [];
}

export function asName(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** XML has its numbers as text. Without a `usual` value, the field must be there. */
export function numberField(fields: MapFields, key: string, usual?: number): number {
  const value = fields[key] ?? usual;
  if (value === undefined) throw new MazeFormatError(`the map lacks a "${key}"`);
  const number = typeof value === "object" || value === "" ? NaN : Number(value);
  if (Number.isFinite(number)) return number;
  throw new MazeFormatError(`the map has a "${key}" that is no number`);
}

export function lengthField(fields: MapFields, key: string): number {
  const length = numberField(fields, key);
  if (length >= 1) return length;
  throw new MazeFormatError(`the map has a "${key}" of ${length}, expected 1 or more`);
}
