/** Labelled controls. Each takes its value, and tells of a new one. @module */
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Paint } from "../../core/draw/pictures/paints.ts";
import { grouped } from "../../core/messages/wording.ts";
import { listed, type WholeField } from "../state/fields.ts";
import { Glyph } from "./glyph.tsx";

interface Control<Value> {
  label: string;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

export interface Option<Name> {
  name: Name;
  words: string;
  path?: string;
  line?: string;
  paints?: Paint[];
  /** A menu shows it, but it cannot be chosen. */
  isBarred?: boolean;
}

/** The options of a table from names to words. */
export function optionsOf<Name extends string>(table: Record<Name, string>): Option<Name>[] {
  return Object.entries<string>(table).map(([name, words]) => ({ name: name as Name, words }));
}

/** One of a few, all in sight. With pictures they are tiles. */
export function Pick<Name extends string>(
  { label, value, onChange, options, children }: Control<Name> & {
    options: Option<Name>[];
    children?: ComponentChildren;
  },
): VNode {
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class={options[0].path ?? options[0].line ?? options[0].paints ? "tiles" : "segments"}>
        {options.map(({ name, words, path, line, paints }) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === value}
            onClick={() => onChange(name)}
          >
            {(path ?? line ?? paints) && <Glyph path={path} line={line} paints={paints} />}
            {words}
          </button>
        ))}
        {children}
      </div>
    </fieldset>
  );
}

export function Menu<Name extends string>(
  { label, value, onChange, options }: Control<Name> & { options: Option<Name>[] },
): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Name)}
      >
        {options.map(({ name, words, isBarred }) => (
          <option key={name} value={name} disabled={isBarred}>{words}</option>
        ))}
      </select>
    </div>
  );
}

export function Tick({ label, value, onChange }: Control<boolean>): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

/** Any of several. The value has commas between their names. */
export function Ticks(
  { label, value, onChange, options }: Control<string> & { options: Option<string>[] },
): VNode {
  return (
    <fieldset>
      <legend>{label}</legend>
      {options.map(({ name, words }) => (
        <Tick
          key={name}
          label={words}
          value={listed(value).includes(name)}
          onChange={() => onChange(toggled(value, name))}
        />
      ))}
    </fieldset>
  );
}

export function toggled(list: string, name: string): string {
  const names = listed(list);
  return (names.includes(name) ? names.filter((other) => other !== name) : [...names, name]).join();
}

export function Words(
  { label, value, onChange, lines, example }: Control<string> & {
    lines?: number;
    example?: string;
  },
): VNode {
  const id = useId();
  const shared = { id, value, placeholder: example, spellcheck: false };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {lines
        ? (
          <textarea
            {...shared}
            rows={lines}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        )
        : (
          <input
            {...shared}
            type="text"
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        )}
    </div>
  );
}

/** A whole number. With an `example`, it may be left empty for 0. */
export function Whole(
  { label, value, onChange, field, example }: Control<number> & {
    field: WholeField;
    example?: string;
  },
): VNode {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const read = (text: string): number | undefined =>
    field.read(text.trim() || (example ? "0" : ""));
  const isWrong = typed !== undefined && read(typed) === undefined;
  const onInput = (text: string): void => {
    setTyped(text);
    if (read(text) !== undefined) onChange(read(text)!);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        inputMode="numeric"
        placeholder={example}
        value={typed ?? (example && value === 0 ? "" : value)}
        aria-invalid={isWrong}
        onInput={(event) => onInput(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      {isWrong && (
        <p class="wrong" role="alert">
          Type a whole number from {example ? 1 : field.least} to {grouped(field.most)}.
        </p>
      )}
    </div>
  );
}

/** It stops at each of `steps`, and `reading` says what the value means. */
export function Slider(
  { label, value, onChange, steps, reading }: Control<number> & {
    steps: number[];
    reading: string;
  },
): VNode {
  const id = useId();
  return (
    <div class="field">
      <div class="legend">
        <label for={id}>{label}</label> <span>{reading}</span>
      </div>
      <input
        id={id}
        type="range"
        max={steps.length - 1}
        value={Math.max(0, steps.findLastIndex((step) => step <= value))}
        aria-valuetext={reading}
        onInput={(event) => onChange(steps[event.currentTarget.valueAsNumber])}
      />
    </div>
  );
}

export function FileButton(
  { accept, capture, onFile, isMain, takesMany, children }: {
    accept?: string;
    capture?: "environment";
    onFile(file: File): void;
    isMain?: boolean;
    /** `onFile` is told of each. */
    takesMany?: boolean;
    children: ComponentChildren;
  },
): VNode {
  const input = useRef<HTMLInputElement>(null);
  const onChange = (): void => {
    for (const file of input.current!.files!) onFile(file);
    input.current!.value = "";
  };
  return (
    <>
      <button type="button" class={isMain ? "main" : ""} onClick={() => input.current!.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={takesMany}
        accept={accept}
        capture={capture}
        onChange={onChange}
      />
    </>
  );
}

/** It unfolds by itself whenever `opens` becomes true. */
export function Fold(
  { title, opens, children }: { title: string; opens?: boolean; children: ComponentChildren },
): VNode {
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (opens) details.current!.open = true;
  }, [opens]);
  return (
    <details ref={details}>
      <summary>{title}</summary>
      <div class="folded">{children}</div>
    </details>
  );
}
