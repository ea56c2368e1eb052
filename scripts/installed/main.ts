/** The `maze` command, as `deno task install` bundles it. @module */
import "../../core/platform/bundled.ts";
import "../../cli/main.ts";
