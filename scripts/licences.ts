/** The licence notices of the libraries that are bundled. @module */
import { existsSync } from "node:fs";
import { basename, join } from "@std/path";
import project from "../deno.json" with { type: "json" };
import { filesIn, ROOT } from "./files.ts";

interface Package {
  name: string;
  version: string;
  dependencies: string[];
  /** From Deno 2.9. */
  localPath?: string;
}

/** Only the tests use these. */
const NOT_SHIPPED = ["fast-check", "fast-png", "jpeg-js"];

/** Each shipped package's own licence files, or else what its manifest says. */
export function licenceNotices(leftOut: string[] = []): string {
  const packages = info<{ npmPackages: Record<string, Package> }>("mod.ts").npmPackages;
  const { npmCache } = info<{ npmCache: string }>();
  const shipped = new Set(
    Object.values(packages).filter(({ name }) =>
      name in project.imports && ![...NOT_SHIPPED, ...leftOut].includes(name)
    ),
  );
  for (const { dependencies } of shipped) {
    for (const id of dependencies) shipped.add(packages[id]);
  }
  return Array.from(
    shipped,
    ({ name, version, localPath = cachedPath(npmCache, name, version) }) => {
      const { license, author } = JSON.parse(
        Deno.readTextFileSync(join(localPath, "package.json")),
      );
      const texts = filesIn(localPath)
        .filter((path) =>
          /^(licen[cs]e|copying|notice|ofl)(?!.*\.(js|ts|map)$)/i.test(basename(path))
        )
        .map((path) => Deno.readTextFileSync(path).trim());
      const heading = `${name} ${version}: ${license}${
        author ? `, by ${author.name ?? author}` : ""
      }`;
      return [`==== ${heading}`, ...new Set(texts)].join("\n\n");
    },
  ).join("\n\n") + "\n";
}

function info<Answer>(...modules: string[]): Answer {
  const args = ["info", "--json", ...modules];
  const { stdout } = new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).outputSync();
  return JSON.parse(new TextDecoder().decode(stdout));
}

/** Deno's cache has a folder for each registry. */
function cachedPath(npmCache: string, name: string, version: string): string {
  const paths = Array.from(
    Deno.readDirSync(npmCache),
    (registry) => join(npmCache, registry.name, name, version),
  );
  return paths.find((path) => existsSync(path))!;
}
