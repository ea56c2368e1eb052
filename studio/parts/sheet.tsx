/** A picture as large as fits, with marks over it, at which one can point and zoom by mouse, finger or keys. @module */
import { distanceOf } from "../../core/rooms/plane.ts";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamped, type Spot } from "../state/points.ts";
import { type GestureListener, Gestures, spotOf } from "./gestures.ts";
import { useZoom } from "./use_zoom.ts";

/** Spots and lengths are in the units of the marks. */
export interface Pointing {
  /** `from` is where a drag was last, and is absent as it begins. */
  onPoint(spot: Spot, from?: Spot): void;
  onRelease?(): void;
  /** In place of `onRelease`, when a second finger turns a drag into a pinch: take the drag back. */
  onCancel?(): void;
  drags?: boolean;
  /** A double click points once. */
  isSingle?: boolean;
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
  /** A zoomed sheet pans to keep this spot in sight, and comes back to it at each new `cue`. */
  inSight?: Spot & { cue?: unknown };
  marks?: ComponentChildren;
  children?: ComponentChildren;
}

const ARROWS: Record<string, Spot | undefined> = {
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
};

type CursorBox = NonNullable<Pointing["cursor"]>;

/** Where the cursor is when it is sent to a spot. It begins in the middle. */
function cursorIn({ x, y, width, height, step }: CursorBox, spot?: Spot): Spot {
  const along = (from: number, length: number, wanted?: number): number => {
    const middle = from + step * (Math.floor(length / step / 2) + 0.5);
    return clamped(wanted ?? middle, from + step / 2, from + length - step / 2);
  };
  return { x: along(x, width, spot?.x), y: along(y, height, spot?.y) };
}

export function Sheet(
  { label, width, height, transform, pointing, inSight, marks, children }: SheetProps,
): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const layer = useRef<SVGGElement>(null);
  const last = useRef<Spot>(undefined);
  const sightedBeforeStroke = useRef<Spot>(undefined);
  const [moved, setMoved] = useState<Spot>();
  const zooming = useZoom(frame, [width, height]);
  const { zoom, isZoomed } = zooming;
  const box = pointing?.cursor;
  const cursor = box && cursorIn(box, moved);

  const inWindow = ({ x, y }: Spot): Spot =>
    new DOMPoint(x, y).matrixTransform(layer.current!.getScreenCTM()!);
  const inMarks = (spot: Spot): Spot => {
    const matrix = layer.current!.getScreenCTM()!.inverse();
    const { x, y } = new DOMPoint(spot.x, spot.y).matrixTransform(matrix);
    return { x, y };
  };
  const listener: GestureListener = {
    drags: Boolean(pointing?.drags),
    onStroke(place, isFirst): void {
      const spot = inMarks(place);
      if (isFirst) sightedBeforeStroke.current = inSight;
      pointing?.onPoint(spot, isFirst ? undefined : last.current);
      last.current = spot;
    },
    onStrokeEnd(): void {
      pointing?.onRelease?.();
      const before = sightedBeforeStroke.current;
      if (inSight && before && distanceOf(before, inSight) > 0) follow(inSight);
    },
    onStrokeCancel: () => pointing?.onCancel ? pointing.onCancel() : pointing?.onRelease?.(),
    onZoom: zooming.onZoom,
  };
  const [gestures] = useState(() => new Gestures(listener));
  gestures.listener = listener;

  // Under a finger that is down, the picture must hold still. It catches up as that is lifted.
  const follow = (spot?: Spot): void => {
    if (spot && isZoomed && !gestures.isUnderWay) zooming.show(inWindow(spot));
  };
  useLayoutEffect(() => follow(inSight), [inSight?.x, inSight?.y, inSight?.cue]);
  useLayoutEffect(() => follow(cursor), [moved]);

  // With Shift held, the arrows drag.
  const onKeyDown = (event: KeyboardEvent): void => {
    const centre = inSight ?? cursor;
    if (zooming.takesKey(event, centre && inWindow(centre))) return event.preventDefault();
    const arrow = event.altKey ? undefined : ARROWS[event.key];
    if (arrow && isZoomed && !pointing) {
      event.preventDefault();
      return zooming.look(arrow);
    }
    if (!cursor || !arrow && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    const next = arrow
      ? cursorIn(box, { x: cursor.x + arrow.x * box.step, y: cursor.y + arrow.y * box.step })
      : cursor;
    setMoved(next);
    if (arrow && !(event.shiftKey && pointing.drags)) return;
    pointing.onPoint(next, arrow && cursor);
    pointing.onRelease?.();
  };
  const onClick = (event: MouseEvent): void => {
    if (pointing?.isSingle && event.detail > 1) return;
    if (!listener.drags && gestures.wasTap) pointing?.onPoint(inMarks(spotOf(event)));
  };
  // Else the browser scrolls at a pinch, or takes a stroke for a fling and the next tap for stopping it.
  const onTouchMove = (event: TouchEvent): void => {
    const isOurs = listener.drags || isZoomed || event.touches.length > 1;
    if (isOurs && event.cancelable) event.preventDefault();
  };
  const seeAll = (): void => {
    zooming.seeAll();
    frame.current!.focus({ preventScroll: true });
  };
  const keys = cursor ? ". The arrow keys move, and Enter points" : "";
  const use = listener.drags ? "drags" : pointing ? "points" : "";
  const [left, top, side] = [zoom.x, zoom.y, zoom.scale].map((share) => `${100 * share}%`);

  return (
    <>
      <div
        ref={frame}
        class={`sheet ${use} ${isZoomed ? "zoomed" : ""}`}
        style={{ "--aspect": width / height, "--zoom": zoom.scale }}
        role={pointing ? "application" : "img"}
        aria-label={label + keys}
        aria-description="Plus and minus zoom, and 0 shows all"
        tabIndex={0}
        {...{ onKeyDown, onClick, onTouchMove }}
        onWheel={zooming.onWheel}
        onPointerDown={(event) => gestures.down(event)}
        onPointerMove={(event) => gestures.move(event)}
        onPointerUp={(event) => gestures.up(event)}
        onPointerCancel={(event) => gestures.up(event)}
      >
        <div class="lens" style={isZoomed ? { left, top, width: side, height: side } : undefined}>
          {children}
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <g ref={layer} transform={transform}>
              {marks}
              {cursor && (
                <circle
                  class="cursor"
                  cx={cursor.x}
                  cy={cursor.y}
                  r={Math.max(0.6 * box.step, box.width / 70 / zoom.scale)}
                />
              )}
            </g>
          </svg>
        </div>
      </div>
      {isZoomed && <button type="button" class="see-all" onClick={seeAll}>See all</button>}
    </>
  );
}
