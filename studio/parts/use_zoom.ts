/** A sheet's zoom, and the ways to change it. Spots are pixels of the window. @module */
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Spot } from "../state/points.ts";
import { panned, type Room, showing, WHOLE, type Zoom, zoomed } from "../state/zoom.ts";
import { spotOf } from "./gestures.ts";

export interface Zooming {
  zoom: Zoom;
  isZoomed: boolean;
  onZoom(factor: number, from: Spot, to: Spot): void;
  onWheel(event: WheelEvent): void;
  /** Whether the key is one that zooms. It does so round `centre`, or else the middle. */
  takesKey(event: KeyboardEvent, centre?: Spot): boolean;
  /** Looks further in a direction. */
  look(towards: Spot): void;
  show(spot: Spot): void;
  seeAll(): void;
}

const KEY_FACTORS: Record<string, number | undefined> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 };

/** The share of the frame that an arrow key pans by. */
const KEY_PAN = 0.2;

/** So many pixels of the wheel double the size. A mouse's notch counts as half of that at most. */
const WHEEL_DOUBLING = 100;

/** A picture of another `size` is seen whole. */
export function useZoom(frame: RefObject<HTMLElement | null>, size: number[]): Zooming {
  const [zoom, setZoom] = useState(WHOLE);
  useLayoutEffect(() => setZoom(WHOLE), size);
  const isZoomed = zoom.scale > 1;
  const shareOf = ({ x, y }: Spot): Spot => {
    const { left, top, width, height } = frame.current!.getBoundingClientRect();
    return { x: (x - left) / width, y: (y - top) / height };
  };
  const room = (): Room => {
    const own = frame.current!.getBoundingClientRect();
    const stage = frame.current!.parentElement!.getBoundingClientRect();
    return { x: stage.width / own.width, y: stage.height / own.height };
  };
  const onZoom = (factor: number, from: Spot, to: Spot): void =>
    setZoom((before) => zoomed(before, room(), factor, shareOf(from), shareOf(to)));
  return {
    zoom,
    isZoomed,
    onZoom,
    onWheel(event): void {
      if (!event.ctrlKey && !isZoomed) return;
      event.preventDefault();
      const { deltaX, deltaY } = event;
      const at = spotOf(event);
      const doublings = Math.sign(-deltaY) * Math.min(0.5, Math.abs(deltaY) / WHEEL_DOUBLING);
      if (event.ctrlKey) onZoom(2 ** doublings, at, at);
      else onZoom(1, at, { x: at.x - deltaX, y: at.y - deltaY });
    },
    takesKey(event, centre): boolean {
      const factor = KEY_FACTORS[event.key];
      if (factor === undefined || event.ctrlKey || event.metaKey) return false;
      const share = centre ? shareOf(centre) : { x: 0.5, y: 0.5 };
      setZoom((before) => zoomed(before, room(), factor, share));
      return true;
    },
    look: ({ x, y }) =>
      setZoom((before) => panned(before, room(), { x: -KEY_PAN * x, y: -KEY_PAN * y })),
    show: (spot) => setZoom(showing(zoom, room(), shareOf(spot))),
    seeAll: () => setZoom(WHOLE),
  };
}
