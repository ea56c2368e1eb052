/** Steering by keys and by buttons. Directions are in degrees, anticlockwise from east. @module */
import { mdiArrowDown, mdiArrowLeft, mdiArrowRight, mdiArrowUp } from "@mdi/js";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Glyph } from "../parts/glyph.tsx";

const ARROWS: Record<string, number | undefined> = {
  ArrowRight: 0,
  ArrowUp: 90,
  ArrowLeft: 180,
  ArrowDown: 270,
};

/** The keys round S, in the order of their directions. S itself is down, as in most games. */
const LETTERS = ["KeyD", "KeyE", "KeyW", "KeyQ", "KeyA", "KeyZ", "KeyS", "KeyC"];

/** The arrows steer from anywhere but a control that needs them, and the letters from the board or the pad. */
export function useSteering(onSteer: (direction: number) => void, onBack?: () => void): void {
  useKeysAfterClicks();
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      if (
        event.altKey || event.ctrlKey || event.metaKey || target.closest("input, select, dialog")
      ) return;
      const letter = target.closest(".sheet, .pad") ? LETTERS.indexOf(event.code) : -1;
      const direction = letter >= 0 ? 45 * letter : ARROWS[event.key];
      if (event.key === "Backspace") onBack?.();
      if (direction === undefined) return;
      event.preventDefault();
      onSteer(direction);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/** A control that was only pointed at must not keep the keys for itself. */
function useKeysAfterClicks(): void {
  useLayoutEffect(() => {
    const listener = (event: MouseEvent): void => {
      const control = (event.target as Element).closest(".panel :is(button, summary, input)");
      const isByKey = event.type === "click" && event.detail === 0;
      if (control && !isByKey) focusBoard();
    };
    // A finger that slides makes no click, and one that taps gives the focus after it is lifted.
    const kinds = ["pointerup", "click"] as const;
    for (const kind of kinds) addEventListener(kind, listener);
    return () => kinds.forEach((kind) => removeEventListener(kind, listener));
  }, []);
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>(".stage .sheet")?.focus({ preventScroll: true });
}

const BUTTONS = [["Left", 180, mdiArrowLeft], ["Up", 90, mdiArrowUp], ["Down", 270, mdiArrowDown], [
  "Right",
  0,
  mdiArrowRight,
]] as const;

export function ArrowPad({ onSteer }: { onSteer(direction: number): void }): VNode {
  return (
    <div class="pad" role="group" aria-label="Move">
      {BUTTONS.map(([words, direction, path]) => (
        <button
          key={words}
          type="button"
          aria-label={words}
          onClick={() => onSteer(direction)}
        >
          <Glyph path={path} />
        </button>
      ))}
    </div>
  );
}
