/** The real terminal and files, under Node. @module */
import fs from "node:fs";
import process from "node:process";
import type { Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { nodeFileSystem } from "../../core/platform/node_files.ts";
import { pause } from "../../core/platform/pause.ts";
import { failure, isNamed } from "../errors.ts";
import type { Files, Host, Input, OpenFile, Output, Signal } from "./host.ts";
import { checkWritable, resolved, saveFile } from "./saving.ts";
import tty from "node:tty";

const RETRY_MS = 1;

/** `root` is the folder that holds `mazes/`. */
export function nodeHost(root: URL): Host {
  return {
    stdin: standardInput(),
    stdout: outputTo(1, (error) => {
      throw failure("write", "standard output", error);
    }),
    // There is nowhere left to say so, and the exit status must still tell the truth.
    stderr: outputTo(2, () => {}),
    files: nodeFiles(root),
    noColor: Boolean(process.env.NO_COLOR),
    screenSize: () => ({ columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 }),
    onSignal,
    sleep,
  };
}

function onSignal(signal: Signal, handler: () => void): () => void {
  process.on(signal, handler);
  return () => process.off(signal, handler);
}

function standardInput(): Input {
  let chunks: AsyncIterator<Uint8Array> | undefined;
  let rest: Uint8Array = new Uint8Array(0);
  return {
    isTerminal: tty.isatty(0),
    async read(buffer): Promise<number | null> {
      chunks ??= process.stdin[Symbol.asyncIterator]();
      if (rest.length === 0) {
        const { done, value } = await chunks!.next();
        if (done) return null;
        rest = value;
      }
      const part = rest.subarray(0, buffer.length);
      buffer.set(part);
      rest = rest.subarray(part.length);
      return part.length;
    },
    setRaw: (raw) => process.stdin.setRawMode(raw),
  };
}

type OnFailure = (error: unknown) => void;

function outputTo(descriptor: 1 | 2, onFailure: OnFailure): Output {
  if (!tty.isatty(descriptor)) return directOutput(descriptor, onFailure);
  return terminalOutput(descriptor === 1 ? process.stdout : process.stderr, onFailure);
}

/** A Windows console reads plain bytes in its own code page. Node's stream gives it Unicode. */
function terminalOutput(stream: Writable, onFailure: OnFailure): Output {
  // `write` reports a failure. Without a listener, Node would print it again, with its stack.
  stream.on("error", () => {});
  return {
    isTerminal: true,
    write(data): void {
      // The stream may keep the bytes for later, and the caller may use its buffer again.
      stream.write(typeof data === "string" ? data : Uint8Array.from(data));
      if (stream.errored) onFailure(stream.errored);
    },
  };
}

/** Resolves when the terminal has taken all that was written. An exit would drop the rest. */
export async function terminalFlushed(): Promise<void> {
  if (tty.isatty(1)) await new Promise((resolve) => process.stdout.write("", resolve));
  if (tty.isatty(2)) await new Promise((resolve) => process.stderr.write("", resolve));
}

/** For a pipe or a file. `process.stdout` would queue all that a slow pipe has not taken. */
function directOutput(descriptor: number, onFailure: OnFailure): Output {
  return {
    isTerminal: false,
    write(data): void {
      const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
      for (let done = 0; done < bytes.length;) {
        try {
          done += fs.writeSync(descriptor, bytes, done);
        } catch (error) {
          if (!isNamed(error, "WouldBlock")) return onFailure(error);
          pause(RETRY_MS);
        }
      }
    },
  };
}

function nodeFiles(root: URL): Files {
  const system = { onSignal, sleep, files: nodeFileSystem(), exit: process.exit };
  const realPath = (path: string): string | undefined =>
    fs.existsSync(path) ? fs.realpathSync(path) : undefined;
  return {
    open: (path) => Promise.resolve(path).then(open),
    async list(path) {
      if (!system.files.stat(path)?.isFolder) return undefined;
      const entries = await fs.promises.readdir(path, { withFileTypes: true });
      return entries.map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
    },
    openSample(name): OpenFile | undefined {
      const url = new URL(`mazes/${encodeURIComponent(name)}`, root);
      return /[\\/]/.test(name) || !fs.existsSync(url) ? undefined : open(url);
    },
    openStudio: () => open(new URL("studio.html", root)),
    addressOf: async (path) => (await import("node:url")).pathToFileURL(path).href,
    exists: (path) => Promise.resolve(fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined),
    areSame: (one, other) =>
      Promise.resolve(
        resolved(system.files, realPath, one) === resolved(system.files, realPath, other),
      ),
    checkWritable: (path) => Promise.resolve().then(() => checkWritable(system, path)),
    save: (path, chunks) => saveFile(system, path, chunks),
  };
}

function open(path: string | URL): OpenFile {
  const descriptor = fs.openSync(path, "r");
  const stats = fs.fstatSync(descriptor);
  // The stream closes its file itself.
  if (!stats.isFile() || stats.size === 0) {
    return { input: fs.createReadStream("", { fd: descriptor }) };
  }
  const read = (bytes: Uint8Array, position: number): number => {
    let done = 0;
    while (done < bytes.length) {
      const count = fs.readSync(descriptor, bytes, done, bytes.length - done, position + done);
      if (count === 0) break;
      done += count;
    }
    return done;
  };
  return { input: { size: stats.size, read }, close: () => fs.closeSync(descriptor) };
}
