/** The `maze` command, as `deno task install` bundles it. @module */
import "../../cli/main.ts";
