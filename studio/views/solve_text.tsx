/** Typing a maze, or editing the text that is open. @module */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Fold, Words } from "../parts/controls.tsx";
import type { Kept } from "../state/kept.ts";
import { useRemembered } from "../state/memory.ts";
import type { Settings } from "../state/settings.ts";
import { isText } from "./solve_opening.ts";

const EXAMPLE = "#######\n#S  # #\n### # #\n#    G#\n#######";

/** A matrix of 301x301 fits. A text box is slow with much more. */
const MOST_BYTES = 300_000;

/** What was typed over a file, which is shown for as long as that file is open. */
interface Draft {
  file: string;
  text: string;
}

interface Props {
  settings: Settings["solve"];
  file?: Kept;
  /** `kept` are the settings that still apply. */
  onText(text: string, kept: Partial<Settings["solve"]>): void;
}

export function Typed({ settings, file, onText }: Props): VNode {
  const [draft, setDraft] = useRemembered<Draft>(
    "solve text",
    { file: "", text: "" },
    (value) => typeof Object(value).text === "string",
  );
  const original = useMemo(() => editable(file, settings.encoding), [file, settings.encoding]);
  const text = draft.file === settings.file ? draft.text : original;
  const solve = (): void => {
    onText(text, keptFor(text, original, settings));
    setDraft({ file: "", text: "" });
  };
  const controls = (
    <div class="typed">
      <Words
        label="A maze in text"
        lines={6}
        example={EXAMPLE}
        value={text}
        onChange={(typed) => setDraft({ file: settings.file, text: typed })}
      />
      <button type="button" disabled={text.trim() === ""} onClick={solve}>Solve this text</button>
    </div>
  );
  if (!file || original !== "") return controls;
  return <Fold title="Type a maze" opens={text !== ""}>{controls}</Fold>;
}

function editable(file: Kept | undefined, encoding: string): string {
  if (!file || !isText(file) || file.buffer.byteLength > MOST_BYTES) return "";
  const text = new TextDecoder(encoding || undefined).decode(file.buffer);
  return text.includes("\0") ? "" : text;
}

/** A text of as many lines is the same maze, touched up. Ends that it marks itself come first. */
function keptFor(
  text: string,
  original: string,
  { legend, costs, invert, keepMargin, level, layer, from, to }: Settings["solve"],
): Partial<Settings["solve"]> {
  const linesOf = (whole: string): number => whole.trim().split("\n").length;
  if (original === "" || linesOf(text) !== linesOf(original)) return {};
  return { legend, costs, invert, keepMargin, level, layer, ...!/[SG]/.test(text) && { from, to } };
}
