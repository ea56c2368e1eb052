/** Saving while another program holds a file, as happens on Windows. */
import { assert, assertEquals, assertRejects } from "@std/assert";
import { attempt } from "../../cli/errors.ts";
import { saveFile } from "../../cli/host/saving.ts";
import type { FileSystem } from "../../core/platform/draft.ts";

const TARGET = "C:\\mazes\\key.txt";

/** A disk with one old file. So many of the first renames and removals fail with `error`. */
function diskThatRefuses(error: Error, { renames = 0, removals = 0 }) {
  const contents = new Map([[TARGET, "old"]]);
  const calls = { renames: 0, removals: 0 };
  const writable = (path: string) => ({
    write(bytes: Uint8Array) {
      contents.set(path, contents.get(path) + new TextDecoder().decode(bytes));
      return bytes.length;
    },
    close() {},
  });
  const files: FileSystem = {
    windows: true,
    stat: (path) => contents.has(path) ? { isFile: true, isFolder: false } : undefined,
    readLink: () => undefined,
    open: writable,
    create(path) {
      contents.set(path, "");
      return writable(path);
    },
    rename(from, to) {
      if (++calls.renames <= renames) throw error;
      contents.set(to, contents.get(from)!);
      contents.delete(from);
    },
    remove(path) {
      if (++calls.removals <= removals) throw error;
      contents.delete(path);
    },
  };
  const system = { files, onSignal: () => () => {}, sleep: () => Promise.resolve(), exit() {} };
  const save = () =>
    attempt("write", "key.txt", () => saveFile(system, TARGET, [new TextEncoder().encode("new")]));
  return { contents, calls, save };
}

const nodeError = (code: string) => Object.assign(new Error(`${code}: rename`), { code });

const REFUSALS = {
  "Node's EPERM": nodeError("EPERM"),
  "Node's EBUSY": nodeError("EBUSY"),
  "Deno's PermissionDenied": new Deno.errors.PermissionDenied("Access is denied. (os error 5)"),
  "Deno's Busy": new Deno.errors.Busy("Resource busy (os error 16)"),
};

for (const [name, error] of Object.entries(REFUSALS)) {
  Deno.test(`saveFile outlasts a moment of ${name}`, async () => {
    const disk = diskThatRefuses(error, { renames: 2 });
    await disk.save();
    assertEquals([...disk.contents], [[TARGET, "new"]]);
  });
}

Deno.test("saveFile gives up on a file that stays held, and leaves only the old file", async () => {
  const disk = diskThatRefuses(nodeError("EBUSY"), { renames: Infinity, removals: 1 });
  const began = performance.now();
  const error = await assertRejects(disk.save, Error);
  assertEquals(
    error.message,
    "Cannot write key.txt: another program is using the file, or it may not be replaced",
  );
  assertEquals([...disk.contents], [[TARGET, "old"]]);
  assert(performance.now() - began > 500, "it must wait between its tries");
});

Deno.test("saveFile does not try again after any other failure", async () => {
  const disk = diskThatRefuses(nodeError("ENOENT"), { renames: 1 });
  await assertRejects(disk.save, Error, "there is no such file or folder");
  assertEquals(disk.calls.renames, 1);
  assertEquals([...disk.contents], [[TARGET, "old"]]);
});
