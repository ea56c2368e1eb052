/** The `maze` command of the npm package. @module */
import process from "node:process";
import "../core/platform/bundled.ts";
import { nodeHost } from "./host/node_host.ts";
import { run } from "./run.ts";

// An explicit exit, because a full-screen mode may leave a read of the keyboard waiting.
process.exit(await run(process.argv.slice(2), nodeHost(new URL("..", import.meta.url))));
