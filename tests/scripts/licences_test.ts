/** The notices that go with each bundle. */
import { assert, assertEquals, assertThrows } from "@std/assert";
import { licenceNotices, noticeOf } from "../../scripts/licences.ts";
import { realTest } from "../support/process.ts";

realTest("noticeOf refuses a package that only names its licence", (folder) => {
  const library = { name: "tiny", version: "1.0.0", dependencies: [], localPath: folder };
  Deno.writeTextFileSync(`${folder}/package.json`, '{ "license": "MIT", "author": "Ada" }');
  assertThrows(() => noticeOf(library), Error, "Cannot ship tiny 1.0.0: it has no licence text");
  Deno.writeTextFileSync(`${folder}/LICENSE`, "\n");
  assertThrows(() => noticeOf(library), Error, "it has no licence text");
  Deno.writeTextFileSync(`${folder}/LICENSE`, "The terms.\n");
  assertEquals(noticeOf(library), "==== tiny 1.0.0: MIT, by Ada\n\nThe terms.\n");
});

const MIT = "Permission is hereby granted";
const APACHE = "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION";
const WANTED = {
  "@hyzyla/pdfium": ["The PDFium Authors", "The FreeType Project LICENSE", "## OpenJPEG"],
  "@iconify-json/fluent-emoji-flat": [MIT, "Copyright (c) Microsoft Corporation"],
  "@mdi/js": [APACHE],
  "@resvg/resvg-wasm": ["Mozilla Public License Version 2.0", "github.com/yisibl/resvg-js"],
  "brotli": [MIT, "Copyright 2013 Google Inc.", APACHE],
  "dfa": [MIT],
  "fontkit": [MIT],
  "omggif": [MIT, "(c) Dean McNamee"],
};

realTest("licenceNotices has the texts that the packages themselves lack", () => {
  const notices = licenceNotices().split(/^==== /m);
  for (const [name, phrases] of Object.entries(WANTED)) {
    const notice = notices.find((text) => text.startsWith(`${name} `)) ?? "";
    for (const phrase of phrases) assert(notice.includes(phrase), `${name} lacks "${phrase}"`);
  }
});
