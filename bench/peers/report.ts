/** The standings of a race, as a Markdown table and as a chart. @module */
import type { Standing } from "./race.ts";

export interface Result {
  title: string;
  standings: Standing[];
}

function threeDigits(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en");
}

function time(ms: number): string {
  const [value, unit] = ms >= 1000 ? [ms / 1000, "s"] : ms >= 1 ? [ms, "ms"] : [ms * 1000, "µs"];
  return `${threeDigits(value)} ${unit}`;
}

export function table({ title, standings }: Result): string {
  const [ours] = standings;
  const rows = standings.map((standing) => {
    if ("failure" in standing) return `| ${standing.name} | failed: ${standing.failure} | | | |`;
    const { name, ms, mebibytes } = standing;
    const ratio = (value?: number, base?: number): string =>
      value && base ? threeDigits(value / base) : "";
    const base = "ms" in ours ? ours : undefined;
    const memory = mebibytes ? `${Math.round(mebibytes)} MiB` : "not measured";
    return `| ${name} | ${time(ms)} | ${ratio(ms, base?.ms)} | ${memory} | ${
      ratio(mebibytes, base?.mebibytes)
    } |`;
  });
  const head = [
    `| ${title} | Time | Ratio | Peak memory | Ratio |`,
    "| --- | --: | --: | --: | --: |",
  ];
  return [...head, ...rows].join("\n");
}

/** A row for each map, with the Router's worst first. */
export function routesTable(results: Result[]): string {
  const rows = results.map(({ title, standings: [ours, theirs] }) => {
    if (!("ms" in ours && "ms" in theirs)) return { ratio: 0, text: `| ${title} | failed | | | |` };
    const both = (field: string): string =>
      `${time(ours.figure(field))} / ${time(theirs.figure(field))}`;
    const ratio = theirs.ms / ours.ms;
    return {
      ratio,
      text: `| ${title} | ${threeDigits(ratio)} | ${
        ["ms", "path", "prepare"].map(both).join(" | ")
      } |`,
    };
  });
  return [
    "| 512x512, Router / l1-path-finder | Times as fast | One distance | One path | Preparing |",
    "| --- | --: | --: | --: | --: |",
    ...rows.sort((a, b) => a.ratio - b.ratio).map(({ text }) => text),
  ].join("\n");
}

/** A row for each job. */
export function pacesTable(results: Result[]): string {
  const rows = results.map(({ title, standings: [ours, theirs] }) => {
    if (!("ms" in ours && "ms" in theirs)) return `| ${title} | failed | | | |`;
    const memory = ours.mebibytes ? `${Math.round(ours.mebibytes)} MiB` : "not measured";
    const yardstick = `${theirs.name}, ${time(theirs.ms)}`;
    const ratio = (ours.ms / theirs.ms).toFixed(2);
    return `| ${title} | ${time(ours.ms)} | ${yardstick} | ${ratio} | ${memory} |`;
  });
  const head = ["| Job | mazekit | C | Ratio | Peak memory |", "| --- | --: | --: | --: | --: |"];
  return [...head, ...rows].join("\n");
}

/** Two bars for each contender that finished, both on a linear scale. */
export function chart({ title, standings }: Result): string {
  const finished = standings.filter((standing) => "ms" in standing);
  const panel = (
    left: number,
    heading: string,
    values: number[],
    label: (value: number) => string,
  ): string[] => [
    `<text x="${left}" y="56" font-weight="bold">${heading}</text>`,
    ...values.flatMap((value, row) => {
      const width = Math.max(1, Math.round(190 * value / Math.max(1, ...values)));
      const y = 68 + 26 * row;
      const fill = finished[row].name.startsWith("mazekit") ? "#e66e00" : "#8a94a0";
      return [
        `<rect x="${left}" y="${y}" width="${width}" height="18" fill="${fill}"/>`,
        `<text x="${left + width + 6}" y="${y + 14}">${label(value)}</text>`,
      ];
    }),
  ];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="760" height="${
      80 + 26 * finished.length
    }" font-family="sans-serif" font-size="13">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    `<text x="12" y="26" font-size="16" font-weight="bold">${title} (shorter is better)</text>`,
    ...finished.map(({ name }, row) => `<text x="12" y="${82 + 26 * row}">${name}</text>`),
    ...panel(200, "Time", finished.map(({ ms }) => ms), time),
    ...panel(
      480,
      "Peak memory",
      finished.map(({ mebibytes = 0 }) => mebibytes),
      (value) => `${Math.round(value)} MiB`,
    ),
    "</svg>\n",
  ].join("\n");
}
