/** All that a command may touch. Tests pass one that lives in memory. @module */
import type { FileInput } from "../../core/files/input.ts";

export interface Host {
  stdin: Input;
  stdout: Output;
  stderr: Output;
  files: Files;
  /** Whether the user has asked for no colours. */
  noColor?: boolean;
  screenSize(): ScreenSize;
  /** Calls `handler` on a signal, until the function that it returns is called. */
  onSignal(signal: Signal, handler: () => void): () => void;
  sleep(ms: number): Promise<void>;
}

export interface Input {
  isTerminal: boolean;
  /** Resolves to the number of bytes read, or to `null` at the end. */
  read(buffer: Uint8Array): Promise<number | null>;
  setRaw(raw: boolean): void;
}

export interface Output {
  isTerminal: boolean;
  write(data: string | Uint8Array): void;
}

export interface Files {
  open(path: string): Promise<OpenFile>;
  /** What a folder holds, or `undefined` for anything else. A link to a folder counts as a file in it. */
  list(path: string): Promise<FolderEntry[] | undefined>;
  /** Opens the sample of this name in `mazes/`, if there is one. */
  openSample(name: string): OpenFile | undefined;
  /** Opens the studio's page, which an installed command has beside it, and a clone does not. */
  openStudio(): OpenFile | undefined;
  /** What a browser would call the file at this path. */
  addressOf(path: string): Promise<string>;
  /** Whether anything has this name, even a link to nothing. */
  exists(path: string): Promise<boolean>;
  /** Whether two paths lead to one file, which need not exist yet. */
  areSame(path: string, other: string): Promise<boolean>;
  /** Throws what `save` would for the path alone, and changes nothing. */
  checkWritable(path: string): Promise<void>;
  /** Replaces a file all at once: after a failure, the old one is whole. */
  save(path: string, chunks: Iterable<Uint8Array>): Promise<void>;
}

export interface FolderEntry {
  name: string;
  isFolder: boolean;
}

export interface OpenFile {
  input: FileInput;
  close?(): void;
}

export interface ScreenSize {
  columns: number;
  rows: number;
}

export type Signal = "SIGINT" | "SIGTERM" | "SIGHUP" | "SIGWINCH";
