/** Real files. @module */
import { CHUNK_BYTES } from "../core/bytes.ts";
import { draftBeside, followLinks } from "../core/files.ts";
import { ENDING_SIGNALS, type Files, type Host, type OpenFile } from "./host.ts";

export function denoFiles(onSignal: Host["onSignal"]): Files {
  return {
    open: async (path) => open(await whereTyped(path)),
    openSample(name: string): OpenFile | undefined {
      if (/[\\/]/.test(name)) return undefined;
      const url = new URL(`../mazes/${encodeURIComponent(name)}`, import.meta.url);
      return unlessMissing(() => open(url));
    },
    save: async (path, chunks) => await save(await whereTyped(path), chunks, onSignal),
  };
}

/** `deno task` runs in the project's root, and keeps the folder that the user is in as INIT_CWD. */
async function whereTyped(path: string): Promise<string> {
  const { state } = Deno.permissions.querySync({ name: "env", variable: "INIT_CWD" });
  const folder = state === "granted" ? Deno.env.get("INIT_CWD") : undefined;
  if (!folder || folder === Deno.cwd()) return path;
  const { resolve } = await import("@std/path");
  // Anywhere but in the root, the variable was only inherited from some other task.
  return Deno.cwd() === resolve(import.meta.dirname ?? "", "..") ? resolve(folder, path) : path;
}

function unlessMissing<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}

function open(path: string | URL): OpenFile {
  const file = Deno.openSync(path);
  const { isFile, size } = file.statSync();
  return { size: isFile ? size : undefined, chunks: chunksOf(file) };
}

function* chunksOf(file: Deno.FsFile): Generator<Uint8Array> {
  try {
    const buffer = new Uint8Array(CHUNK_BYTES);
    for (let count; (count = file.readSync(buffer)) !== null;) yield buffer.subarray(0, count);
  } finally {
    file.close();
  }
}

async function save(
  path: string,
  chunks: Iterable<Uint8Array>,
  onSignal: Host["onSignal"],
): Promise<void> {
  const old = unlessMissing(() => Deno.statSync(path));
  if (old && !old.isFile) return await writeAndClose(Deno.openSync(path, { write: true }), chunks);
  // A rename would replace a file that may not be written, so ask first.
  if (old) Deno.openSync(path, { write: true }).close();

  const target = followLinks(
    path,
    (link) =>
      unlessMissing(() => Deno.lstatSync(link))?.isSymlink ? Deno.readLinkSync(link) : undefined,
  );
  const draft = draftBeside(target);
  const discard = (): void => unlessMissing(() => Deno.removeSync(draft));
  const listeners = ENDING_SIGNALS.map(([signal, status]) =>
    onSignal(signal, () => {
      discard();
      Deno.exit(status);
    })
  );
  try {
    const file = Deno.openSync(draft, { write: true, createNew: true });
    if (old?.mode && Deno.build.os !== "windows") Deno.chmodSync(draft, old.mode & 0o777);
    await writeAndClose(file, chunks);
    Deno.renameSync(draft, target);
  } catch (error) {
    discard();
    throw error;
  } finally {
    for (const stop of listeners) stop();
  }
}

/** Asynchronous, so that a signal is heard between chunks. */
async function writeAndClose(file: Deno.FsFile, chunks: Iterable<Uint8Array>): Promise<void> {
  try {
    for (const chunk of chunks) {
      for (let done = 0; done < chunk.length;) done += await file.write(chunk.subarray(done));
    }
  } finally {
    file.close();
  }
}
