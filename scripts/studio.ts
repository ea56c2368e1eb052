/** `deno task studio`: `maze studio` in a clone, where the page must first be built. @module */
import { denoHost } from "../cli/host/deno_host.ts";
import { run } from "../cli/run.ts";
import { fileOf } from "../core/files/input.ts";
import { studioPage } from "./studio_page.ts";

const host = denoHost(new URL("..", import.meta.url));
const page = await studioPage();
host.files.openStudio = () => ({ input: fileOf(new TextEncoder().encode(page)) });
Deno.exit(await run(["studio", ...Deno.args], host));
