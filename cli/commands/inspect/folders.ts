/** The files that a folder, or a name with `{n}`, stands for. @module */
import type { FolderEntry, Host } from "../../host/host.ts";

/** What systems and archivers leave in a folder, which nobody handed in. */
const LITTER = /^(\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i;

/** The files under a folder, or `path` alone. An empty folder stays, so that its pupil gets a row. */
export async function* filesAt(host: Host, path: string): AsyncGenerator<string> {
  const entries = path === "-" ? [] : await entriesOf(host, path);
  if (entries.length === 0) yield path;
  const folder = /[\\/]$/.test(path) ? path : `${path}/`;
  for (const { name, isFolder } of entries) {
    if (isFolder) yield* filesAt(host, folder + name);
    else yield folder + name;
  }
}

/** In the order of their names and numbers. What cannot be listed says why when it is opened. */
async function entriesOf(host: Host, path: string): Promise<FolderEntry[]> {
  const entries = await host.files.list(path).catch(() => undefined) ?? [];
  const key = ({ name }: FolderEntry): string =>
    name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  return entries.filter(({ name }) => !LITTER.test(name))
    .sort((one, other) => key(one) < key(other) ? -1 : 1);
}

/** The files that have a number where `pattern` has `{n}`. */
export async function numberedFiles(
  host: Host,
  pattern: string,
): Promise<{ path: string; number: number }[]> {
  const [, folder = "", part] = /^([^{]*[\\/])?([^\\/]*\{n\}[^\\/]*)/.exec(pattern) ?? [];
  const [before] = part?.split("{n}") ?? [];
  const files = [];
  for (const { name } of part ? await entriesOf(host, folder || ".") : []) {
    const [digits] = /^\d+/.exec(name.slice(before.length)) ?? [];
    if (digits === undefined || part.replaceAll("{n}", digits) !== name) continue;
    const path = pattern.replaceAll("{n}", digits);
    if (await host.files.exists(path)) files.push({ path, number: Number(digits) });
  }
  return files;
}
