import { mdiClose } from "@mdi/js";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Glyph } from "./glyph.tsx";

/** It is open for as long as it is rendered. */
export function Dialog(
  { title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren },
): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement;
    dialog.current!.showModal();
    return () => void setTimeout(() => opener.focus());
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div class="heading">
        <h2>{title}</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={onClose}>
          <Glyph path={mdiClose} />
        </button>
      </div>
      <div class="body">{children}</div>
    </dialog>
  );
}
