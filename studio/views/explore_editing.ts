/** Changes to the field, which can be undone and redone. @module */
import { useLayoutEffect, useRef } from "preact/hooks";
import { useRemembered } from "../state/memory.ts";
import { SCHEMAS, type Settings } from "../state/settings.ts";
import type { ExploreProps } from "./props.ts";

const PARTS = ["field", "side", "size", "seed", "from", "to"] as const;
const MOST_STEPS = 60;

type Drawing = Pick<Settings["explore"], typeof PARTS[number]>;

/** The drawings that there have been, and which of them is shown. */
interface Past {
  steps: Drawing[];
  at: number;
}

export interface Editing {
  edit(patch: Partial<Drawing>): void;
  /** A part of a stroke, all of which is one step for Undo and for Back. */
  stroke(patch: Partial<Drawing>): void;
  endStroke(isKept: boolean): void;
  /** Each is absent when it has nothing to do. */
  undo?(): void;
  redo?(): void;
}

function isPast(value: unknown): boolean {
  const { steps, at } = Object(value) as Past;
  const isDrawing = (step?: Drawing): boolean =>
    PARTS.every((part) => SCHEMAS.explore[part].read(String(step?.[part])) === step?.[part]);
  return Array.isArray(steps) && at in steps && steps.every((step) => step && isDrawing(step));
}

export function useEditing({ settings, change }: ExploreProps): Editing {
  const drawing = Object.fromEntries(PARTS.map((part) => [part, settings[part]])) as Drawing;
  const [past, setPast] = useRemembered<Past>("explore past", { steps: [drawing], at: 0 }, isPast);
  const { steps, at } = past;
  const cause = useRef<"stroke" | "edit">(undefined);

  useLayoutEffect(() => {
    if (cause.current === "stroke") return;
    const isShown = (step: number): boolean =>
      PARTS.every((part) => steps[step]?.[part] === drawing[part]);
    // Undo, Redo and the browser's Back and Forward all lead to a step that is there already.
    const known = (cause.current ? [at] : [at, at - 1, at + 1]).find(isShown);
    cause.current = undefined;
    if (known === at) return;
    if (known !== undefined) return setPast({ steps, at: known });
    const longer = [...steps.slice(0, at + 1), drawing].slice(-MOST_STEPS);
    setPast({ steps: longer, at: longer.length - 1 });
  });

  const edit = (patch: Partial<Drawing>): void => {
    cause.current = "edit";
    change(patch);
  };
  const stepTo = (step: number): (() => void) | undefined =>
    steps[step] && (() => {
      setPast({ steps, at: step });
      change(steps[step]);
    });
  const editing: Editing = {
    edit,
    stroke(patch): void {
      cause.current = "stroke";
      change(patch, "stroke");
    },
    endStroke: (isKept) => edit(isKept ? {} : steps[at]),
    undo: stepTo(at - 1),
    redo: stepTo(at + 1),
  };
  useUndoKeys(editing);
  return editing;
}

function useUndoKeys({ undo, redo }: Editing): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!event.ctrlKey && !event.metaKey || key !== "z" && key !== "y") return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) redo?.();
      else undo?.();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
