/** The `maze` command. @module */
import { denoHost } from "./host/deno_host.ts";
import { run } from "./run.ts";

// An explicit exit, because a full-screen mode may leave a read of the keyboard waiting.
Deno.exit(await run(Deno.args, denoHost(new URL("..", import.meta.url))));
