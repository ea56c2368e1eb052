/** An editor's file as fields. Tiled's XML gets the fields of its JSON. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { quoted } from "../../messages/wording.ts";
import { loadXmlParser, type XmlElement, type XmlFault } from "../../platform/xml.ts";
import { checkFileSize } from "../faults.ts";
import { fileOf, type StoredFile } from "../input.ts";
import { parseJson } from "../json/syntax.ts";
import type { Source } from "../source.ts";
import { countLines } from "../text/_lines.ts";
import { DEEPEST } from "../text/unwrap/_literal.ts";
import { decodedPieces } from "../text/unwrap/_pieces.ts";
import { asFields, type MapFields } from "./_fields.ts";
import { WRAPPING_LINES } from "./_level.ts";

/** Lists of tiles stay text, since a parser would take many bytes and much time for each tile. */
export async function parseDocument(file: StoredFile, encoding?: string): Promise<MapFields> {
  checkFileSize(file.size);
  const whole = [...decodedPieces(file, encoding)].join("");
  const text = /^\s*[<{]/.test(whole) ? whole : whole.replace(WRAPPING_LINES, "");
  if (/^\s*</.test(text)) return fieldsOfElement(await rootOf(text), 1);
  const lists = /("(?:data|intGridCsv)"\s*:\s*)\[([\d\s,]*)\]/g;
  const asText = (_: string, key: string, list: string): string =>
    key + JSON.stringify(list) + "\n".repeat(countLines(list, 0, list.length));
  return asFields(parseJson(text.replace(lists, asText), 1));
}

const TOO_DEEP = `it nests its XML past the limit of ${DEEPEST} levels`;

/** Some thousands at a time: a call for each is slow, and a pattern for them all runs out of stack. */
const TILE_ELEMENTS = /(?:<tile(?:\s+gid=["']\d+["'])?\s*(?:\/>|><\/tile>)\s*){1,4096}/g;

const [ZERO, NINE, COMMA, LINE_FEED, OPENING, SLASH] = new TextEncoder().encode("09,\n</");

/** `<tile gid="7"/><tile/>` becomes `07,0,`, on the same lines. */
function listOfElements(elements: string): string {
  const bytes = new TextEncoder().encode(elements);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte >= ZERO && byte <= NINE || byte === LINE_FEED) bytes[length++] = byte;
    else if (byte === SLASH) bytes[length++] = COMMA;
    else if (byte === OPENING && bytes[at + 1] !== SLASH) bytes[length++] = ZERO;
  }
  return new TextDecoder().decode(bytes.subarray(0, length));
}

async function rootOf(xml: string): Promise<XmlElement> {
  const parse = await loadXmlParser();
  const text = xml.replace(TILE_ELEMENTS, listOfElements);
  try {
    // Nothing may come before a declaration, which says nothing that is still needed.
    return parse(text.replace(/^(\s+)<\?xml[^<>]*>/, "$1"));
  } catch (error) {
    const { name, message, line, column, pos } = error as XmlFault;
    if (name !== "XmlError") throw new MazeFormatError(TOO_DEEP);
    if (message.startsWith("Named entity")) {
      throw new MazeFormatError("has an XML entity, and those are never expanded", line, column);
    }
    if (!text.includes(">", pos)) {
      const cause = "is where the XML ends, unfinished\nThe file may have been cut short";
      throw new MazeFormatError(cause, line, column);
    }
    const cause = quoted(message.replace(/ \(line [^]*/, ""));
    throw new MazeFormatError(`is not valid XML: ${cause}`, line, column);
  }
}

/** The list that each element goes into. */
const LISTS = new Map([
  ["layer", "layers"],
  ["objectgroup", "layers"],
  ["group", "layers"],
  ["tileset", "tilesets"],
  ["tile", "tiles"],
  ["object", "objects"],
  ["chunk", "chunks"],
  ["property", "properties"],
]);

function fieldsOfElement(element: XmlElement, depth: number): MapFields {
  if (depth > DEEPEST) throw new MazeFormatError(TOO_DEEP);
  const fields: MapFields = { ...element.attributes };
  const lists: Record<string, MapFields[]> = {};
  for (const child of element.children) {
    const { name } = child;
    if (!name) continue;
    const list = LISTS.get(name);
    const inner = fieldsOfElement(child, depth + 1);
    if (name === "data" || name === "properties") Object.assign(fields, inner);
    else if (name === "polygon" || name === "polyline") fields[name] = pointsOf(child);
    else if (name === "ellipse") fields.ellipse = true;
    else if (name === "objectgroup" && element.name === "tile") fields.objectgroup = inner;
    else if (list) {
      lists[list] ??= [];
      lists[list].push(inner);
    }
  }
  if (element.name === "layer") fields.type = "tilelayer";
  if (element.name === "tileset") fields.type = "tileset";
  if (element.name === "chunk" || element.name === "data") fields.data = element.text;
  return { ...fields, ...lists };
}

function pointsOf({ attributes: { points = "" } }: XmlElement): MapFields[] {
  return points.trim().split(/\s+/).map((pair) => pair.split(",")).map(([x, y]) => ({ x, y }));
}

/** A map is someone else's file, so it is not followed to any other kind of file, nor from the root. */
const NAMED_FILE = /^(?![/\\]|\w*:).*\.(tsx|tsj|xml|json|ldtkl)$/i;

/**
 * What `take` makes of a file that the map names. No refusal repeats anything that is in that file.
 * `remedy` is for a caller who has only the map.
 */
export async function readNamedFile<Result>(
  { options: { readBeside } }: Source,
  { kind, path, remedy }: { kind: "tileset" | "level"; path: string; remedy: string },
  take: (fields: MapFields) => Result | Promise<Result>,
): Promise<Result> {
  const fault = (cause: string): Error =>
    new MazeFormatError(`its walls depend on the ${kind} ${quoted(path)}, ${cause}`);
  if (!readBeside) throw fault(`a file that was not given\n${remedy}`);
  if (!NAMED_FILE.test(path)) throw fault(`which is no relative path to a ${kind}\n${remedy}`);
  const bytes = await readBeside(path).catch((error: Error) => {
    throw fault(`which cannot be opened: ${error.message}`);
  });
  try {
    return await take(await parseDocument(fileOf(bytes)));
  } catch (error) {
    throw error instanceof MazeFormatError ? fault(`which is damaged, or is no ${kind}`) : error;
  }
}
