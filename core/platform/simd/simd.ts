/**
 * The WebAssembly loops of _loops.as, and the small memory that they work in. Callers copy a row or
 * a block in and out, so a maze's own bytes stay in an ordinary `Uint8Array`.
 *
 * @module
 */
import { BUILT } from "./_built.ts";

/** _loops.as says what each does. The parameters are places in `Workbench.bytes`, and counts. */
export interface Loops {
  pack(above: number, middle: number, below: number, rooms: number, count: number): number;
  unpackRooms(rooms: number, letters: number, cells: number, count: number): void;
  unpackDoors(rooms: number, letters: number, cells: number, count: number): void;
  rowsToColumns(from: number, to: number, length: number, spare: number): void;
  columnsToRows(from: number, to: number, length: number, spare: number): void;
  count(bytes: number, length: number, value: number): number;
  flip(bytes: number, length: number, flips: number, parts: number): void;
}

/** All callers share it, so what one leaves in `bytes` is lost at the next call of `workbench`. */
export interface Workbench {
  loops: Loops;
  bytes: Uint8Array;
  /** Where each of the areas that were asked for begins. */
  places: number[];
}

/** The bytes before and after an area that a loop may read or overwrite. */
export const SLACK = 256;

const PAGE_BYTES = 65536;

type Exports = Loops & { memory: WebAssembly.Memory };

let instance: { exports?: Exports } | undefined;

/** A page's Content-Security-Policy can forbid WebAssembly. The plain loops then do all the work. */
export function hasSimd(): boolean {
  if (!instance) {
    instance = {};
    const code = Uint8Array.from(atob(BUILT), (character) => character.charCodeAt(0));
    try {
      const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code));
      instance.exports = exports as unknown as Exports;
    } catch {
      return false;
    }
  }
  return instance.exports !== undefined;
}

/** Sets aside an area of each of these sizes. Ask `hasSimd` first. */
export function workbench(...sizes: number[]): Workbench {
  const loops = instance!.exports!;
  let end = SLACK;
  const places = sizes.map((size) => {
    const place = end;
    end += Math.ceil(size / SLACK) * SLACK + SLACK;
    return place;
  });
  const lacking = end - loops.memory.buffer.byteLength;
  if (lacking > 0) loops.memory.grow(Math.ceil(lacking / PAGE_BYTES));
  return { loops, bytes: new Uint8Array(loops.memory.buffer), places };
}
