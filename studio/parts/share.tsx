import { mdiLinkVariant } from "@mdi/js";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { copy } from "../work/files.ts";
import { useErrand } from "../work/hooks.ts";
import { Dialog } from "./dialog.tsx";
import { Glyph } from "./glyph.tsx";

export function Share(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="quiet"
        aria-label="Send a link"
        title="Send a link"
        onClick={() => setOpen(true)}
      >
        <Glyph path={mdiLinkVariant} />
      </button>
      {isOpen && (
        <Dialog title="Send a link" onClose={() => setOpen(false)}>
          <Link />
        </Dialog>
      )}
    </>
  );
}

function Link(): VNode {
  const { start, report, refusal } = useErrand();
  const copyLink = (): void =>
    start(() => copy("text/plain", Promise.resolve(new Blob([location.href]))));
  return (
    <>
      <p>
        This link brings back what you see now. It carries no picture of yours, and no class's
        names.
      </p>
      {location.protocol === "file:" && (
        <p class="note">
          The studio is a file on this device, so the link works only here. To send a maze, save it,
          or put the studio's file on a website first.
        </p>
      )}
      <code>{location.href}</code>
      <button type="button" class="main" onClick={copyLink}>Copy the link</button>
      <p role="status">{report ?? refusal?.message.split("\n")[0]}</p>
    </>
  );
}
