import type { ComponentChildren, VNode } from "preact";
import { sentence } from "../words.ts";

/** What went wrong, on its first line, then what to do about it, and buttons that do it. */
export function Message({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  const [cause, ...remedies] = text.split("\n").map(sentence);
  return (
    <div class="message" role="alert">
      <p>
        <strong>{cause}</strong> {remedies.join(" ")}
      </p>
      {children}
    </div>
  );
}
