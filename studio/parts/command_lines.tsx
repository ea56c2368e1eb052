import type { VNode } from "preact";
import { copy, download } from "../work/files.ts";
import type { Errand } from "../work/hooks.ts";
import type { Commands } from "../worker/products.ts";
import { Fold } from "./controls.tsx";

export function CommandLines({ lines, inputs, errand }: Commands & { errand: Errand }): VNode {
  const text = Promise.resolve(new Blob([lines.join("\n")]));
  return (
    <Fold title="The same, as a command">
      {lines.map((line) => <code key={line}>{line}</code>)}
      <div class="row">
        <button type="button" onClick={() => errand.start(() => copy("text/plain", text))}>
          Copy the command
        </button>
        {inputs.map((file) => (
          <button key={file.name} type="button" onClick={() => download(file)}>
            Save {file.name}
          </button>
        ))}
      </div>
    </Fold>
  );
}
