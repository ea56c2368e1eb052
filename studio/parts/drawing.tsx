import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Sheet, type SheetProps } from "./sheet.tsx";

interface Props extends Pick<SheetProps, "label" | "pointing" | "marks" | "inSight"> {
  svg: string;
  /** Shows the maze alone, as large as can be, without the margins that it has on paper. */
  isCropped?: boolean;
}

/** In rooms or cells. */
const CROPPED_MARGIN = 0.6;

/** One of the library's SVG drawings. Marks are in the units of its maze. */
export function Drawing({ svg, isCropped, ...rest }: Props): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const root = useMemo(
    () => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement,
    [svg],
  );
  const maze = root.querySelector("g");
  const [, setViewBox] = useState<number[]>();
  useLayoutEffect(() => {
    holder.current!.replaceChildren(root);
    if (!isCropped) return;
    const { a: scale, e: left, f: top } = maze!.transform.baseVal.consolidate()!.matrix;
    const { x, y, width, height } = maze!.getBBox();
    const corner = [left + scale * (x - CROPPED_MARGIN), top + scale * (y - CROPPED_MARGIN)];
    const size = [width, height].map((length) => scale * (length + 2 * CROPPED_MARGIN));
    root.setAttribute("viewBox", [...corner, ...size].join(" "));
    setViewBox([...corner, ...size]);
  }, [root]);
  const [x, y, width, height] = root.getAttribute("viewBox")!.split(" ").map(Number);
  const transform = `translate(${-x} ${-y}) ${maze?.getAttribute("transform") ?? ""}`;
  return (
    <Sheet {...rest} width={width} height={height} transform={transform}>
      <div ref={holder} aria-hidden="true" />
    </Sheet>
  );
}
