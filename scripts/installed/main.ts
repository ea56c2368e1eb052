/** The `maze` command, as `deno task install` bundles it. @module */
import "../../core/bundled.ts";
import "../../cli/main.ts";
