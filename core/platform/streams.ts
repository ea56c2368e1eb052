/** Writes the chunks that `encode` makes, and closes the stream. Any failure aborts it. Returns the rest of what `encode` gave. */
export async function writeInto<Result extends { chunks: Iterable<Uint8Array> }>(
  destination: WritableStream<Uint8Array>,
  encode: () => Promise<Result>,
): Promise<Omit<Result, "chunks">> {
  const writer = destination.getWriter();
  try {
    const { chunks, ...rest } = await encode();
    // The stream may keep a chunk, so it must not be a view of the maze.
    for (const chunk of chunks) await writer.write(chunk.slice());
    await writer.close();
    return rest;
  } catch (error) {
    await writer.abort(error).catch(() => {});
    throw error;
  } finally {
    writer.releaseLock();
  }
}
