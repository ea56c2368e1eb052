/** What is laid on a sheet. @module */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Spot } from "../state/points.ts";

/** A pixel for each cell, stretched over a sheet. Colours are 0xRRGGBB. */
export function Cells(
  { side, colourAt }: { side: number; colourAt(x: number, y: number): number },
): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const image = new ImageData(side, side);
    const pixels = new DataView(image.data.buffer);
    for (let at = 0; at < side * side; at++) {
      pixels.setUint32(4 * at, colourAt(at % side, Math.floor(at / side)) << 8 | 0xff);
    }
    canvas.current!.getContext("2d")!.putImageData(image, 0, 0);
  });
  return <canvas ref={canvas} width={side} height={side} />;
}

export function Line(
  { spots, ...look }: { spots: Spot[]; class: string; style?: Record<string, string | number> },
): VNode {
  return <polyline {...look} points={spots.map(({ x, y }) => `${x},${y}`).join(" ")} />;
}

/** An end, as a disc with its letter. */
export function Pin(
  { at, end, radius }: { at: Spot; end: "start" | "goal"; radius: number },
): VNode {
  return (
    <g class={`pin ${end}`} transform={`translate(${at.x} ${at.y}) scale(${radius / 10})`}>
      <circle r="10" />
      <text y="4.5">{end === "start" ? "S" : "F"}</text>
    </g>
  );
}
