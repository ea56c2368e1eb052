/** What an address cannot hold is kept in the browser, and the address names it. @module */
import { delMany, get, set, setMany } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import type { Product } from "../worker/products.ts";
import { isNamedAnywhere } from "./memory.ts";

export interface Kept extends Product {
  id: string;
}

/** The ids of the files, from the newest on. Each file has a key of its own. */
const INDEX = "mazekit file ids";
const NAMES = "mazekit names";

/** Beside those that a setting names, so many files are kept, for Back and for saved addresses. */
const MOST_SPARE = 8;

/** A private window may have no store. Then these last until the page is closed. */
const files = new Map<string, Kept>();
let typedNames: string | undefined;

async function stored<Value>(attempt: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await attempt();
  } catch {
    return undefined;
  }
}

function keyOf(id: string): string {
  return `mazekit file ${id}`;
}

/** The changes to the store, one after another. */
let changes: Promise<unknown> = stored(migrate).then(() => stored(dropSpare));

/** Files were once kept as blobs, in one list. */
async function migrate(): Promise<void> {
  const key = "mazekit files";
  const list = await get<{ id: string; name: string; blob: Blob }[]>(key) ?? [];
  for (const { id, name, blob } of list.toReversed()) {
    await store({ id, name, type: blob.type, buffer: await blob.arrayBuffer() });
  }
  await delMany([key]);
}

/** Only when the page opens, so that nothing goes from under a view or its history. */
async function dropSpare(): Promise<void> {
  const ids = await get<string[]>(INDEX) ?? [];
  const dropped = ids.filter((id) => !isNamedAnywhere(id)).slice(MOST_SPARE);
  await set(INDEX, ids.filter((id) => !dropped.includes(id)));
  await delMany(dropped.map(keyOf));
}

async function store(file: Kept): Promise<void> {
  const ids = await get<string[]>(INDEX) ?? [];
  await setMany([[keyOf(file.id), file], [INDEX, [...new Set([file.id, ...ids])]]]);
}

export function named(name: string, type: string, buffer: ArrayBuffer): Kept {
  return { id: Math.random().toString(36).slice(2, 10), name, type, buffer };
}

export function namedText(name: string, text: string): Kept {
  return named(name, "text/plain", new TextEncoder().encode(text).buffer);
}

/** Returns its id. */
export function keep(file: Kept): string {
  files.set(file.id, file);
  changes = changes.then(() => stored(() => store(file)));
  return file.id;
}

export interface Found {
  file?: Kept;
  isPending: boolean;
  /** The address names a file that this browser does not have. */
  isLost: boolean;
}

export function useKept(id: string): Found {
  return useAllKept([id])[0];
}

/** An empty id names no file. */
export function useAllKept(ids: string[]): Found[] {
  const [sought, setSought] = useState<string[]>([]);
  useEffect(() => {
    const absent = ids.filter((id) => id !== "" && !files.has(id));
    if (absent.length === 0) return;
    const load = async (id: string): Promise<void> => {
      const file = await changes.then(() => stored(() => get<Kept>(keyOf(id))));
      if (file) files.set(id, file);
    };
    Promise.all(absent.map(load)).then(() => setSought((before) => [...before, ...absent]));
  }, [ids.join()]);
  return ids.map((id) => {
    const file = files.get(id);
    const isAbsent = id !== "" && !file;
    const wasSought = sought.includes(id);
    return { file, isPending: isAbsent && !wasSought, isLost: isAbsent && wasSought };
  });
}

/** A class's names, a line each. They are absent until the browser has been asked. */
export function useNames(): [string | undefined, (names: string) => void] {
  const [names, setNames] = useState(typedNames);
  useEffect(() => {
    stored(() => get<string>(NAMES)).then((kept) => setNames(typedNames ?? kept ?? ""));
  }, []);
  return [names, (text) => {
    typedNames = text;
    setNames(text);
    stored(() => set(NAMES, text));
  }];
}
