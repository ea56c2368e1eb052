/** A terminal and a file system in memory. */
import type { Host, Signal } from "../../cli/host/host.ts";
import { run } from "../../cli/run.ts";
import { fileOf } from "../../core/files/input.ts";
import { concat } from "../../core/util/bytes.ts";

export interface Setup {
  files?: Record<string, string | Uint8Array>;
  samples?: Record<string, string>;
  /** What is typed or piped, a read at a time. A function is called between two reads. */
  stdin?: string | Uint8Array | (string | ((host: MemoryHost) => void))[];
  terminal?: boolean;
}

const encode = (data: string | Uint8Array) =>
  typeof data === "string" ? new TextEncoder().encode(data) : data.slice();

// deno-lint-ignore no-control-regex
const withoutColor = (text: string) => text.replace(/\x1b\[[\d;]*m/g, "");

class Recorder {
  chunks: Uint8Array[] = [];
  constructor(public isTerminal: boolean) {}
  write(data: string | Uint8Array) {
    this.chunks.push(encode(data));
  }
  get text() {
    return new TextDecoder().decode(concat(this.chunks));
  }
}

export class MemoryHost implements Host {
  stdout: Recorder;
  stderr: Recorder;
  stdin: Host["stdin"];
  files: Host["files"];
  disk: Map<string, Uint8Array>;
  size = { columns: 80, rows: 24 };
  raw = false;
  slept = 0;
  handlers = new Map<Signal, () => void>();

  constructor({ files = {}, samples = {}, stdin = [], terminal = false }: Setup) {
    this.stdout = new Recorder(terminal);
    this.stderr = new Recorder(terminal);
    this.disk = new Map(Object.entries(files).map(([name, data]) => [name, encode(data)]));
    const typed: (string | Uint8Array | ((host: MemoryHost) => void))[] = Array.isArray(stdin)
      ? [...stdin]
      : [stdin];
    this.stdin = {
      isTerminal: terminal,
      setRaw: (raw) => {
        this.raw = raw;
      },
      read: async (buffer) => {
        await Promise.resolve();
        let next = typed.shift();
        for (; typeof next === "function"; next = typed.shift()) next(this);
        if (next === undefined) return null;
        const bytes = encode(next);
        if (bytes.length > buffer.length) typed.unshift(bytes.subarray(buffer.length));
        buffer.set(bytes.subarray(0, buffer.length));
        return Math.min(bytes.length, buffer.length);
      },
    };
    this.files = {
      open: (path) => {
        const bytes = this.disk.get(path);
        if (!bytes) throw new Deno.errors.NotFound(path);
        return Promise.resolve({ input: fileOf(bytes) });
      },
      list: (path) => {
        const prefix = path === "." ? "" : path.replace(/\/?$/, "/");
        const below = [...this.disk.keys()].filter((name) => name.startsWith(prefix))
          .map((name) => name.slice(prefix.length).split("/"));
        const entries = new Map(below.map(([name, inner]) => [name, inner !== undefined]));
        const listed = [...entries].map(([name, isFolder]) => ({ name, isFolder }));
        return Promise.resolve(below.length > 0 ? listed.filter(({ name }) => name) : undefined);
      },
      openSample: (name) => name in samples ? { input: fileOf(encode(samples[name])) } : undefined,
      openStudio: () => this.files.openSample("studio.html"),
      addressOf: (path) => Promise.resolve(`file:///here/${path}`),
      exists: (path) => Promise.resolve(this.disk.has(path)),
      areSame: (path, other) => Promise.resolve(path === other),
      checkWritable: (path) =>
        path.startsWith("missing/")
          ? Promise.reject(new Deno.errors.NotFound(path))
          : Promise.resolve(),
      save: (path, chunks) => {
        this.disk.set(path, concat(Array.from(chunks, encode)));
        return Promise.resolve();
      },
    };
  }

  screenSize() {
    return this.size;
  }

  onSignal(signal: Signal, handler: () => void) {
    this.handlers.set(signal, handler);
    return () => void this.handlers.delete(signal);
  }

  sleep(ms: number) {
    this.slept += ms;
    return Promise.resolve();
  }

  /** What a full-screen mode drew, a frame at a time, without its escape codes. */
  get frames() {
    return this.stdout.text.split("\x1b[?1049l")[0].split("\x1b[H").slice(1).map((frame) =>
      // deno-lint-ignore no-control-regex
      frame.replace(/\x1b\[[?\d;]*[a-zA-Z]|\r/g, "")
    );
  }
}

/** Runs a command line, given as words or as a string that is split at spaces. */
export async function maze(line: string | string[], setup: Setup | MemoryHost = {}) {
  const host = setup instanceof MemoryHost ? setup : new MemoryHost(setup);
  const status = await run(typeof line === "string" ? line.split(" ") : line, host);
  const out = withoutColor(host.stdout.text);
  return {
    status,
    out,
    err: host.stderr.text,
    host,
    json: () => JSON.parse(out),
    file: (name: string) => new TextDecoder().decode(host.disk.get(name)),
  };
}
