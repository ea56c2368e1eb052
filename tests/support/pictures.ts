/** PNG and BMP files as other programs write them, built byte by byte. */
import { crc32, deflateSync } from "node:zlib";
import jpeg from "jpeg-js";
import { concat } from "../../core/util/bytes.ts";
import type { Pixels } from "../../core/image/picture.ts";

const ascii = (text: string) => [...text].map((c) => c.charCodeAt(0));
const bigEndian = (value: number) => [24, 16, 8, 0].map((shift) => value >>> shift & 255);
const littleEndian = (value: number) => bigEndian(value).reverse();

function pack(samples: number[], depth: number) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, "0")).join("");
  return (bits.match(/.{1,8}/g) ?? []).map((byte) => parseInt(byte.padEnd(8, "0"), 2));
}

export interface PngKind {
  type: number;
  depth: number;
  /** The samples of a pixel, for each character of the rows. */
  colours: Record<string, number[]>;
  chunks?: Record<string, number[]>;
  interlaced?: boolean;
  /** A size for the header that is not the true one. */
  claims?: [number, number];
  /** Bytes after the packed pixels. */
  spare?: number;
  /** The filtered rows, in place of those made from the characters. */
  data?: Uint8Array;
}

export function pngFile(
  rows: string[],
  { type, depth, colours, chunks, interlaced, claims, spare = 0, data: filtered }: PngKind,
) {
  const passes = interlaced ? ["0088", "4088", "0448", "2044", "0224", "1022", "0112"] : ["0011"];
  const data = passes.flatMap((pass) => {
    const [x, y, across, down] = [...pass].map(Number);
    return rows.filter((_, row) => row % down === y).flatMap((row) => {
      const samples = [...row].filter((_, at) => at % across === x).flatMap((c) => colours[c]);
      return samples.length > 0 ? [0, ...pack(samples, depth)] : [];
    });
  });
  const size = (claims ?? [rows[0].length, rows.length]).flatMap(bigEndian);
  const all = {
    IHDR: [...size, depth, type, 0, 0, interlaced ? 1 : 0],
    ...chunks,
    IDAT: [...deflateSync(filtered ?? new Uint8Array(data)), ...new Uint8Array(spare)],
    IEND: [],
  };
  return new Uint8Array([
    ...ascii("\x89PNG\r\n\x1a\n"),
    ...Object.entries(all).flatMap(([name, body]) => {
      const named = new Uint8Array([...ascii(name), ...body]);
      return [...bigEndian(body.length), ...named, ...bigEndian(crc32(named))];
    }),
  ]);
}

export interface BmpKind {
  depth: number;
  /** The value of a pixel, for each character of the rows. */
  colours: Record<string, number>;
  /** The palette, or the colour masks. */
  table?: number[];
  compression?: number;
  topDown?: boolean;
}

export function bmpFile(
  rows: string[],
  { depth, colours, table = [], compression = 0, topDown }: BmpKind,
) {
  const lines = (topDown ? rows : rows.toReversed()).map((row) => {
    const values = [...row].map((c) => colours[c]);
    if (compression === 1) return [...values.flatMap((value) => [1, value]), 0, 0];
    if (compression === 2) {
      return [
        0,
        values.length,
        ...pack([...values, 0, 0, 0], 4).slice(0, 2 * Math.ceil(values.length / 4)),
        0,
        0,
      ];
    }
    const bytes = depth <= 8
      ? pack(values, depth)
      : values.flatMap((value) => littleEndian(value).slice(0, depth / 8));
    return [...bytes, 0, 0, 0].slice(0, 4 * Math.ceil(bytes.length / 4));
  });
  const height = topDown ? -rows.length : rows.length;
  const words = [
    0,
    0,
    54 + 4 * table.length,
    40,
    rows[0].length,
    height,
    depth << 16 | 1,
    compression,
    0,
    0,
    0,
    0,
    0,
    ...table,
  ];
  return concat(
    [ascii("BM"), words.flatMap(littleEndian), ...lines].map((part) => new Uint8Array(part)),
  );
}

export const jpegOf = ({ width, height, colours }: Pixels) =>
  new Uint8Array(jpeg.encode({ width, height, data: new Uint8Array(colours.buffer) }, 60).data);

/** EXIF that says to turn a picture a quarter clockwise. */
export const TURNED_RIGHT = ascii(
  "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0",
);
