/** The `maze` command of the npm package. @module */
import process from "node:process";
import { nodeHost, terminalFlushed } from "./host/node_host.ts";
import { run } from "./run.ts";

const status = await run(process.argv.slice(2), nodeHost(new URL("..", import.meta.url)));
await terminalFlushed();
// An explicit exit, because a full-screen mode may leave a read of the keyboard waiting.
process.exit(status);
