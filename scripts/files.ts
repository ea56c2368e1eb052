import { join, resolve } from "@std/path";

export const ROOT = resolve(import.meta.dirname!, "..");

export function emptyFolder(folder: string): void {
  Deno.mkdirSync(folder, { recursive: true });
  Deno.removeSync(folder, { recursive: true });
  Deno.mkdirSync(folder);
}

/** Copies the files of one of the project's folders into `to`, under the same name. */
export function copyFolder(name: string, to: string): void {
  emptyFolder(join(to, name));
  for (const file of Deno.readDirSync(join(ROOT, name))) {
    Deno.copyFileSync(join(ROOT, name, file.name), join(to, name, file.name));
  }
}

/** The paths of all the files below `folder`. */
export function filesIn(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory ? filesIn(join(folder, name)) : [join(folder, name)]
  );
}

export function rewrite(path: string, change: (text: string) => string): void {
  Deno.writeTextFileSync(path, change(Deno.readTextFileSync(path)));
}
