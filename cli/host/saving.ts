/** Saving a real file so that no failure or signal leaves a draft behind. @module */
import { Draft, type FileSystem, folderOf, followLinks } from "../../core/platform/draft.ts";
import type { Host } from "./host.ts";
import { SignalGuard } from "./signals.ts";

export interface System extends Pick<Host, "onSignal" | "sleep"> {
  files: FileSystem;
  exit(status: number): void;
}

/** Only making a file shows that one can be made, so this saves nothing to a draft and drops it. */
export function checkWritable(system: System, path: string): void {
  const old = system.files.stat(path);
  // To open a pipe and close it again would end its reader.
  if (old && !old.isFile && !old.isFolder) return;
  const guard = new SignalGuard(system, system.exit);
  guard.hold();
  try {
    new Draft(system.files, path).discard();
  } finally {
    guard.release();
  }
}

export async function saveFile(
  system: System,
  path: string,
  chunks: Iterable<Uint8Array>,
): Promise<void> {
  let draft: Draft | undefined;
  const guard = new SignalGuard(system, (status) => {
    draft?.discard();
    system.exit(status);
  });
  // A pipe can keep a write waiting for ever, and leaves no draft: there a signal just ends it.
  if (system.files.stat(path)?.isFile !== false) guard.hold();
  try {
    draft = new Draft(system.files, path);
    for (const chunk of chunks) {
      draft.write(chunk);
      if (guard.isDue) await guard.hear();
    }
    draft.commit();
  } catch (error) {
    draft?.discard();
    throw error;
  } finally {
    guard.release();
  }
}

/** The one name of the file that `path` leads to, which need not exist yet. `realPath` knows only what does. */
export function resolved(
  files: FileSystem,
  realPath: (path: string) => string | undefined,
  path: string,
): string {
  const known = realPath(path);
  if (known !== undefined) return known;
  const target = followLinks(files, path);
  const folder = folderOf(files, target);
  return `${realPath(folder || ".") ?? folder}/${target.slice(folder.length)}`;
}
