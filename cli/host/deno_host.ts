/** The real terminal. Nothing here needs a permission. @module */
import { failure } from "../errors.ts";
import { denoFiles } from "./deno_files.ts";
import { outputTo, readStdin } from "./deno_streams.ts";
import type { Host, ScreenSize, Signal } from "./host.ts";

/** `root` is the folder that holds `cli/` and `mazes/`. */
export function denoHost(root: URL): Host {
  return {
    stdin: {
      isTerminal: Deno.stdin.isTerminal(),
      read: readStdin,
      setRaw: (raw) => Deno.stdin.setRaw(raw),
    },
    stdout: outputTo(Deno.stdout, (error) => {
      throw failure("write", "standard output", error);
    }),
    // There is nowhere left to say so, and the exit status must still tell the truth.
    stderr: outputTo(Deno.stderr, () => {}),
    files: denoFiles(root, { onSignal, sleep }),
    screenSize,
    onSignal,
    sleep,
  };
}

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

function screenSize(): ScreenSize {
  try {
    const size = Deno.consoleSize();
    if (size.columns > 0 && size.rows > 0) return size;
  } catch {
    // Some terminals do not tell.
  }
  return { columns: 80, rows: 24 };
}

function onSignal(signal: Signal, handler: () => void): () => void {
  Deno.addSignalListener(signal, handler);
  return () => Deno.removeSignalListener(signal, handler);
}
