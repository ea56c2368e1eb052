/** Running whole processes in alternation, and taking their medians. @module */

export interface Contender {
  name: string;
  command: string[];
}

export interface Race {
  title: string;
  /** The field of the printed JSON that must be the same for all. The first contender is ours. */
  answer?: string;
  contenders: Contender[];
  rounds?: number;
  /** Takes the `ms` that each contender prints, in place of the time of its whole process. */
  inner?: boolean;
  /** The files that they write, which are removed before each run, so that none pays for another's. */
  outputs?: string[];
}

/** Medians, or why there are none. `mebibytes` needs GNU time. */
export type Standing =
  & { name: string }
  & ({ ms: number; mebibytes?: number; figure(field: string): number } | { failure: string });

interface Run {
  ms: number;
  mebibytes?: number;
  printed: Record<string, unknown>;
}

const TIME_LIMIT_SECONDS = 60;
const PEAK_MEMORY = ["/usr/bin/time", "-f", "%M"];

export async function succeeds([command, ...args]: string[]): Promise<boolean> {
  try {
    return (await new Deno.Command(command, { args }).output()).success;
  } catch {
    return false;
  }
}

async function runOnce(words: string[]): Promise<Run | string> {
  const [command, ...args] = words;
  const began = performance.now();
  const { success, code, stdout, stderr } = await new Deno.Command(command, { args }).output();
  const ms = performance.now() - began;
  const decoder = new TextDecoder();
  const errors = decoder.decode(stderr).trim();
  if (!success) {
    if (code === 124) return `no answer in ${TIME_LIMIT_SECONDS} s`;
    return /out of memory/i.test(errors)
      ? "out of memory"
      : /\w*Error: .*/.exec(errors)?.[0] ?? `exit ${code}`;
  }
  const printed = JSON.parse(decoder.decode(stdout) || "{}");
  const kibibytes = /^\d+$/.exec(errors.split("\n").at(-1)!)?.[0];
  return {
    ms,
    mebibytes: kibibytes ? Number(kibibytes) / 1024 : undefined,
    printed,
  };
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The first round only warms the caches. A contender that fails is not run again. */
export async function runRace(
  { contenders, answer, inner, outputs = [], rounds = 5 }: Race,
): Promise<Standing[]> {
  const measured = await succeeds([...PEAK_MEMORY, "true"]) ? PEAK_MEMORY : [];
  const limit = ["timeout", String(TIME_LIMIT_SECONDS)];
  const limited = await succeeds([...limit, "true"]) ? limit : [];
  const runs = contenders.map((): Run[] => []);
  const failures = new Map<number, string>();
  for (let round = 0; round <= rounds; round++) {
    for (const [at, { command }] of contenders.entries()) {
      if (failures.has(at)) continue;
      for (const output of outputs) await Deno.remove(output).catch(() => {});
      const run = await runOnce([...round === 0 ? limited : measured, ...command]);
      if (typeof run === "string") failures.set(at, run);
      else runs[at].push(run);
      const [theirs, ours] = [at, 0].map((who) => answer && runs[who].at(-1)?.printed[answer]);
      if (!failures.has(at) && theirs !== ours) failures.set(at, `answered ${theirs}, not ${ours}`);
    }
  }
  return contenders.map(({ name }, at) => {
    if (failures.has(at)) return { name, failure: failures.get(at)! };
    const timed = runs[at].slice(1);
    const peaks = timed.flatMap((run) => run.mebibytes ?? []);
    return {
      name,
      ms: median(timed.map((run) => inner ? Number(run.printed.ms) : run.ms)),
      mebibytes: median(peaks),
      figure: (field) => median(timed.map((run) => Number(run.printed[field]))),
    };
  });
}
