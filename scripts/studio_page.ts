/** Builds the studio into one HTML file. @module */
import { Buffer } from "node:buffer";
import { gzipSync } from "node:zlib";
import { join } from "@std/path";
import { escaped } from "../core/messages/wording.ts";
import { defaultFont } from "../core/platform/libraries.ts";
import { bundledScript, deno } from "./build.ts";
import { ROOT } from "./files.ts";
import { licenceNotices } from "./licences.ts";

/** The browser decodes pictures itself, and the page reads no PDF and writes no GIF. */
const LEFT_OUT = [
  "@hyzyla/pdfium",
  "@jsquash/jpeg",
  "@jsquash/webp",
  "@resvg/resvg-wasm",
  "omggif",
];

/** A later one overrides an earlier. */
const STYLES = ["base", "frame", "messages", "sheets", "controls", "making", "screens", "games"];

export async function studioPage(): Promise<string> {
  deno("install", "--quiet");
  const read = (name: string): string => Deno.readTextFileSync(join(ROOT, "studio", name));
  const packed = (data: string | Uint8Array): string =>
    Buffer.from(gzipSync(data)).toString("base64");
  const pieces: Record<string, string> = {
    style: `<style>${STYLES.map((name) => read(`style/${name}.css`)).join("")}</style>`,
    worker: packed(bundledScript("studio/worker/main.ts", LEFT_OUT)),
    font: packed(await defaultFont()),
    licences: escaped(licenceNotices(LEFT_OUT)),
    // These two would end the script early, and can only be in its strings.
    script: `<script>${
      bundledScript("studio/main.tsx", LEFT_OUT).replace(/<(?=\/script|!--)/gi, "\\x3c")
    }</script>`,
  };
  return read("page.html").replace(/<!-- (\w+) -->/g, (_, name) => pieces[name]);
}
