/** The licence notices of the libraries that are bundled. @module */
import { basename, join } from "@std/path";
import project from "../deno.json" with { type: "json" };
import { filesIn, ROOT } from "./files.ts";

export interface Package {
  name: string;
  version: string;
  dependencies: string[];
  localPath: string;
}

/** Only the tests use these. */
const NOT_SHIPPED = ["dejavu-fonts-ttf", "fast-check", "fast-png", "jpeg-js"];

/**
 * The files of notices/ that a package needs beside its own: it ships no text, or only names its
 * licence, or has other projects compiled into it. The licence texts there are verbatim copies.
 */
const SUPPLEMENTS: Record<string, string[]> = {
  "@hyzyla/pdfium": ["pdfium.txt"],
  "@iconify-json/fluent-emoji-flat": ["fluent-emoji.txt"],
  "@mdi/js": ["apache-2.0.txt"],
  "@resvg/resvg-wasm": ["resvg.txt", "mpl-2.0.txt"],
  "brotli": ["mit.txt", "brotli.txt", "apache-2.0.txt"],
  "dfa": ["mit.txt"],
  "fontkit": ["fontkit.txt"],
  "idb-keyval": ["apache-2.0.txt"],
  "omggif": ["omggif.txt"],
};

const LICENCE_FILE = /^(licen[cs]e|copying|notice|ofl|third.party)(?!.*\.(js|ts|map)$)/i;

/** The notices of all that is shipped, but for the libraries that are `leftOut`. */
export function licenceNotices(leftOut: string[] = []): string {
  return shippedPackages(leftOut).map(noticeOf).join("\n");
}

/** Throws for a package that has no licence text. */
export function noticeOf(library: Package): string {
  return `${[headingOf(library), ...textsOf(library)].join("\n\n")}\n`;
}

function shippedPackages(leftOut: string[]): Package[] {
  const packages = lockedPackages();
  const unwanted = [...NOT_SHIPPED, ...leftOut];
  const shipped = new Set(
    Object.values(packages).filter(({ name }) =>
      name in project.imports && !unwanted.includes(name)
    ),
  );
  for (const { dependencies } of shipped) {
    for (const id of dependencies) shipped.add(packages[id]);
  }
  return [...shipped];
}

function lockedPackages(): Record<string, Package> {
  const args = ["info", "--json", "mod.ts"];
  const { stdout } = new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).outputSync();
  return JSON.parse(new TextDecoder().decode(stdout)).npmPackages;
}

function headingOf({ name, version, localPath }: Package): string {
  const { license, author } = JSON.parse(Deno.readTextFileSync(join(localPath, "package.json")));
  const byline = author ? `, by ${author.name ?? author}` : "";
  return `==== ${name} ${version}: ${license}${byline}`;
}

function textsOf({ name, version, localPath }: Package): Set<string> {
  const own = filesIn(localPath).filter((path) => LICENCE_FILE.test(basename(path))).sort();
  const added = (SUPPLEMENTS[name] ?? []).map((file) => join(ROOT, "scripts", "notices", file));
  const texts = new Set([...own, ...added].map((path) => Deno.readTextFileSync(path).trim()));
  texts.delete("");
  if (texts.size > 0) return texts;
  throw new Error(
    `Cannot ship ${name} ${version}: it has no licence text. ` +
      "Copy its text into scripts/notices/, and name that file in scripts/licences.ts",
  );
}
