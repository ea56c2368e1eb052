import type { ComponentChildren, VNode } from "preact";
import { sentence } from "../words.ts";

/** What went wrong, on its first line, then what to do about it, and buttons that do it. */
export function Message({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  const [cause, ...rest] = text.split("\n");
  // Indented lines are a sketch of the maze, whose rows must stay rows.
  const isSketch = rest.some((line) => line.startsWith("  "));
  return (
    <div class="message" role="alert">
      <p>
        <strong>{sentence(cause)}</strong> {!isSketch && rest.map(sentence).join(" ")}
      </p>
      {children}
      {isSketch && (
        <details>
          <summary>The possible readings</summary>
          <pre tabIndex={0}>{rest.join("\n")}</pre>
        </details>
      )}
    </div>
  );
}
