import { mdiInformationOutline } from "@mdi/js";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./dialog.tsx";
import { Glyph } from "./glyph.tsx";

export function About(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="quiet" aria-label="About" onClick={() => setOpen(true)}>
        <Glyph path={mdiInformationOutline} />
      </button>
      {isOpen && (
        <Dialog title="About the studio" onClose={() => setOpen(false)}>
          <p>
            This page works without the internet, and sends nothing anywhere. Your pictures and your
            class's names stay in this browser.
          </p>
          <p>The address holds your settings, so a bookmark or a link brings back the same maze.</p>
          <p>
            You may print and sell what you make. The pictures are Microsoft's Fluent Emoji (MIT
            License), the buttons' signs are Material Design Icons by Pictogrammers (Apache License
            2.0), and the font is Manrope (SIL Open Font License).
          </p>
          <details>
            <summary>Licences</summary>
            <pre>{document.getElementById("licences")!.textContent}</pre>
          </details>
        </Dialog>
      )}
    </>
  );
}
