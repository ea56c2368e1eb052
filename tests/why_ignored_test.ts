/** Its name sorts last, so that bare `deno test` ends by saying why it ignored some tests. */
import { granted } from "./support/process.ts";

if (!granted) {
  addEventListener("unload", () => {
    console.log(
      "Bare `deno test` has no permissions, so it ignored the tests that need files or a process.\n" +
        "`deno task test` runs them all.",
    );
  });
}
