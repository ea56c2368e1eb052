/** The real terminal. Nothing here needs a permission. @module */
import { denoFiles } from "./deno_files.ts";
import type { Host, Output, Signal, Size } from "./host.ts";

export function denoHost(): Host {
  return {
    stdin: {
      isTerminal: Deno.stdin.isTerminal(),
      read: (buffer) => Deno.stdin.read(buffer),
      setRaw: (raw) => Deno.stdin.setRaw(raw),
    },
    stdout: output(Deno.stdout),
    stderr: output(Deno.stderr),
    files: denoFiles(onSignal),
    screenSize,
    onSignal,
    sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
  };
}

function output(stream: typeof Deno.stdout): Output {
  return {
    isTerminal: stream.isTerminal(),
    write(data: string | Uint8Array): void {
      const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
      for (let done = 0; done < bytes.length;) done += stream.writeSync(bytes.subarray(done));
    },
  };
}

function screenSize(): Size {
  try {
    const size = Deno.consoleSize();
    if (size.columns > 0 && size.rows > 0) return size;
  } catch {
    // Some terminals do not tell.
  }
  return { columns: 80, rows: 24 };
}

function onSignal(signal: Signal, handler: () => void): () => void {
  if (Deno.build.os === "windows" && signal !== "SIGINT") return () => {};
  Deno.addSignalListener(signal, handler);
  return () => Deno.removeSignalListener(signal, handler);
}
