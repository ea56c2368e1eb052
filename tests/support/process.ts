/**
 * Tests that need real files or a process. Bare `deno test` has no permissions and ignores them.
 */

export const ROOT = `${import.meta.dirname}/../..`;

const WHY_IGNORED = "needs files or a process: `deno task test` runs it";

export const granted = (["read", "write", "run", "env"] as const).every((name) =>
  Deno.permissions.querySync({ name }).state === "granted"
);

/** Runs `body` with a scratch folder. `unix` tests need its links, devices or tools. */
export function realTest(
  name: string,
  body: (folder: string) => void | Promise<void>,
  { unix = false } = {},
) {
  const title = granted ? name : `${name} (${WHY_IGNORED})`;
  Deno.test(title, { ignore: !granted || unix && Deno.build.os === "windows" }, async () => {
    const folder = Deno.makeTempDirSync();
    try {
      await body(folder);
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  });
}

export function mazeCommand(permissions = ["-RW"]) {
  return [Deno.execPath(), "run", "-q", "--no-prompt", ...permissions, `${ROOT}/cli/main.ts`];
}

export function spawn([command, ...args]: string[], cwd: string) {
  const env = Deno.env.toObject();
  delete env.INIT_CWD;
  const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  return new Deno.Command(command, { args, cwd, env, clearEnv: true, ...streams }).spawn();
}

export async function execute(words: string[], cwd: string, stdin = "") {
  const child = spawn(words, cwd);
  await ReadableStream.from(stdin ? [new TextEncoder().encode(stdin)] : []).pipeTo(child.stdin);
  const { code, stdout, stderr } = await child.output();
  const decoder = new TextDecoder();
  return { status: code, out: decoder.decode(stdout), err: decoder.decode(stderr) };
}

export const namesIn = (folder: string) => [...Deno.readDirSync(folder)].map((f) => f.name).sort();
