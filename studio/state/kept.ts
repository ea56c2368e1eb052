/** What an address cannot hold is kept in the browser, and the address names it. @module */
import { get, set, update } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";

export interface Kept {
  id: string;
  name: string;
  blob: Blob;
}

const FILES = "mazekit files";
const NAMES = "mazekit names";
const MOST_KEPT = 8;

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

export function named(name: string, blob: Blob): Kept {
  return { id: Math.random().toString(36).slice(2, 10), name, blob };
}

/** Returns its id. */
export function keep(file: Kept): string {
  files.set(file.id, file);
  stored(() => update<Kept[]>(FILES, (older = []) => [file, ...older].slice(0, MOST_KEPT)));
  return file.id;
}

export interface Found {
  file?: Kept;
  isPending: boolean;
  /** The address names a file that this browser does not have. */
  isLost: boolean;
}

export function useKept(id: string): Found {
  const [sought, setSought] = useState("");
  useEffect(() => {
    if (id === "" || files.has(id)) return;
    stored(() => get<Kept[]>(FILES)).then((all = []) => {
      for (const file of all) files.set(file.id, file);
      setSought(id);
    });
  }, [id]);
  const file = files.get(id);
  const isAbsent = id !== "" && !file;
  return { file, isPending: isAbsent && sought !== id, isLost: isAbsent && sought === id };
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
