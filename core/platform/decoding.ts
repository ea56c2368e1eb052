/**
 * Bytes become text here, by the runtime's decoder. An npm library cannot do it: `Maze.loadMaze`
 * cannot wait for one, and importing one up front fails in a project that has a package.json.
 *
 * @module
 */

/** The encodings that have a byte order mark, and its length in each. */
const MARKED = [["utf-8", 3], ["utf-16le", 2], ["utf-16be", 2]] as const;

/** The WHATWG "decode" for a file that begins with `head`: its mark outranks `encoding`. */
export function decoderFor(head: Uint8Array, encoding?: string): TextDecoder {
  // A decoder makes nothing of its own mark.
  const marked = MARKED.find(([name, length]) =>
    new TextDecoder(name).decode(head.subarray(0, length)) === ""
  );
  return new TextDecoder(marked?.[0] ?? encoding);
}
