/** A picture as large as fits, with marks over it, at which one can point by mouse, finger or keys. @module */
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { clamped, type Spot } from "../state/points.ts";

/** Spots and lengths are in the units of the marks. */
export interface Pointing {
  /** `from` is where a drag was last, and is absent as it begins. */
  onPoint(spot: Spot, from?: Spot): void;
  onRelease?(): void;
  drags?: boolean;
  /** The arrow keys move a cursor in steps within this box, and Enter or Space points. */
  cursor?: Spot & { width: number; height: number; step: number };
}

export interface SheetProps {
  label: string;
  /** The size of the picture, and what takes the marks to their place on it. */
  width: number;
  height: number;
  transform?: string;
  pointing?: Pointing;
  marks?: ComponentChildren;
  children?: ComponentChildren;
}

const ARROWS: Record<string, Spot | undefined> = {
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
};

export function Sheet(
  { label, width, height, transform, pointing, marks, children }: SheetProps,
): VNode {
  const layer = useRef<SVGGElement>(null);
  const last = useRef<Spot>(undefined);
  const [moved, setMoved] = useState<Spot>();
  const box = pointing?.cursor;
  const inBox = ({ x, y }: Spot): Spot => ({
    x: clamped(x, box!.x + box!.step / 2, box!.x + box!.width - box!.step / 2),
    y: clamped(y, box!.y + box!.step / 2, box!.y + box!.height - box!.step / 2),
  });
  const middle = (from: number, length: number): number =>
    from + box!.step * (Math.floor(length / box!.step / 2) + 0.5);
  const cursor = box &&
    inBox(moved ?? { x: middle(box.x, box.width), y: middle(box.y, box.height) });

  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const matrix = layer.current!.getScreenCTM()!.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix);
    return { x, y };
  };
  const drag = (event: PointerEvent): void => {
    const spot = spotOf(event);
    pointing!.onPoint(spot, last.current);
    last.current = spot;
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag(event);
  };
  const release = (): void => {
    if (last.current) pointing?.onRelease?.();
    last.current = undefined;
  };
  // With Shift held, the arrows drag.
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!cursor || !arrow && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    const next = arrow
      ? inBox({ x: cursor.x + arrow.x * box.step, y: cursor.y + arrow.y * box.step })
      : cursor;
    setMoved(next);
    if (arrow && !(event.shiftKey && pointing.drags)) return;
    pointing.onPoint(next, arrow && cursor);
    pointing.onRelease?.();
  };
  const handlers = pointing?.drags
    ? {
      onPointerDown: press,
      onPointerMove: (event: PointerEvent) => last.current && event.isPrimary && drag(event),
      // Else the browser takes a quick stroke for a fling, and the next tap for stopping it.
      onTouchMove: (event: TouchEvent) => event.touches.length === 1 && event.preventDefault(),
      onPointerUp: release,
      onPointerCancel: release,
    }
    : { onClick: (event: MouseEvent) => pointing?.onPoint(spotOf(event)) };
  const keys = cursor ? ". The arrow keys move, and Enter points" : "";

  return (
    <div
      class={`sheet ${pointing?.drags ? "drags" : pointing ? "points" : ""}`}
      style={{ "--aspect": width / height }}
      role={pointing ? "application" : "img"}
      aria-label={label + keys}
      tabIndex={pointing && 0}
      onKeyDown={onKeyDown}
      {...handlers}
    >
      {children}
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <g ref={layer} transform={transform}>
          {marks}
          {cursor && (
            <circle
              class="cursor"
              cx={cursor.x}
              cy={cursor.y}
              r={Math.max(0.6 * box.step, box.width / 70)}
            />
          )}
        </g>
      </svg>
    </div>
  );
}
