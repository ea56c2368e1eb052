/** A layer's tiles, from any of their encodings. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted, grouped, quoted } from "../../messages/wording.ts";
import { inChunks } from "../../util/bytes.ts";
import { asName, type MapFields } from "./_fields.ts";

const TILE_BYTES = 4;

/** The top four bits of a tile turn it. */
export const TILE_BITS = 0x0fffffff;

/** So much unpacks to 17 MB at most, which bounds the work on data that lies about its size. */
const PACKED_PIECE_BYTES = 16 * 1024;

/** Exactly `count` tiles, without their turns. `name` is that of the layer. */
export async function decodeTiles(
  data: unknown,
  { encoding, compression }: MapFields,
  count: number,
  name: string,
): Promise<Uint32Array> {
  const fault = (cause: string): Error => new MazeFormatError(`its layer ${quoted(name)} ${cause}`);
  const isList = Array.isArray(data) && data.every((tile) => typeof tile !== "object");
  const text = isList ? data.join() : data;
  if (typeof text !== "string") throw fault("has no list of whole numbers for its tiles");
  if (encoding && encoding !== "csv" && encoding !== "base64") {
    throw fault(`has the encoding ${quoted(asName(encoding))}, expected csv or base64`);
  }
  const tiles = new Uint32Array(count);
  const found = encoding === "base64"
    ? await fillFromBase64(tiles, text, asName(compression), fault)
    : fillFromList(tiles, text, fault);
  if (found !== count) {
    throw fault(`has ${counted(found, "tile")}, but its size says ${grouped(count)}`);
  }
  for (let at = 0; at < count; at++) tiles[at] &= TILE_BITS;
  return tiles;
}

type Fault = (cause: string) => Error;

const [ZERO, NINE, COMMA, BLANK] = new TextEncoder().encode("09, ");

/** Returns how many numbers there are, which may be more than fit. */
function fillFromList(tiles: Uint32Array, list: string, fault: Fault): number {
  let count = 0;
  let tile = -1;
  for (let at = 0; at <= list.length; at++) {
    const code = at < list.length ? list.charCodeAt(at) : COMMA;
    if (code >= ZERO && code <= NINE) {
      tile = 10 * Math.max(tile, 0) + code - ZERO;
    } else if (code !== COMMA && code > BLANK) {
      throw fault(`has ${quoted(list[at])} among its tiles, expected whole numbers`);
    } else if (tile >= 0) {
      if (tile >= 2 ** 32) throw fault("has a tile whose number is past 32 bits");
      tiles[count++] = tile;
      tile = -1;
    }
  }
  return count;
}

async function fillFromBase64(
  tiles: Uint32Array,
  text: string,
  compression: string,
  fault: Fault,
): Promise<number> {
  if (!["", "zlib", "gzip"].includes(compression)) {
    throw fault(
      `is compressed with ${quoted(compression)}, which is not read\n` +
        "In Tiled's Map Properties, set Tile Layer Format to CSV, zlib or gzip",
    );
  }
  const room = new Uint8Array(tiles.buffer);
  let length: number;
  try {
    const bytes = fromBase64(text);
    if (compression) {
      length = await unpackInto(room, bytes, compression === "zlib" ? "deflate" : "gzip");
    } else {
      room.set(bytes.subarray(0, room.length));
      length = bytes.length;
    }
  } catch {
    throw fault(`has ${compression || "base64"} data that is damaged or cut short`);
  }
  if (compression && length > room.length) {
    throw fault(`unpacks to more than the ${counted(tiles.length, "tile")} that its size says`);
  }
  if (length % TILE_BYTES !== 0) throw fault("has data that ends in the middle of a tile");
  return length / TILE_BYTES;
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** Returns the unpacked length, but stops as soon as that is past the room's. */
async function unpackInto(
  room: Uint8Array,
  packed: Uint8Array,
  format: CompressionFormat,
): Promise<number> {
  const { readable, writable } = new DecompressionStream(format);
  const writer = writable.getWriter();
  const feed = async (): Promise<void> => {
    for (const piece of inChunks(packed, PACKED_PIECE_BYTES)) await writer.write(piece.slice());
    await writer.close();
  };
  // The reader gets the same error.
  feed().catch(() => {});
  const reader = readable.getReader();
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if (length + next.value.length > room.length) {
      await reader.cancel().catch(() => {});
      return Infinity;
    }
    room.set(next.value, length);
    length += next.value.length;
  }
  return length;
}
