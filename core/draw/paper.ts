/** Sizes of paper, in points. @module */
import type { Size } from "../image/picture.ts";
import { quoted } from "../messages/wording.ts";

export const INCH = 72;

const NAMED: Record<string, string> = { letter: "8.5x11in", a4: "210x297mm", a5: "148x210mm" };

/** Throws a `RangeError` for a size that makes no sense. */
export function pageSize(name = "letter"): Size {
  const match = /^([\d.]+)x([\d.]+)(in|mm|cm)$/.exec(
    Object.hasOwn(NAMED, name.toLowerCase()) ? NAMED[name.toLowerCase()] : name.toLowerCase(),
  );
  const unit = { in: INCH, mm: INCH / 25.4, cm: INCH / 2.54 }[match?.[3] ?? ""] ?? NaN;
  const width = Number(match?.[1]) * unit;
  const height = Number(match?.[2]) * unit;
  if (Math.min(width, height) >= 4 * INCH && Math.max(width, height) <= 200 * INCH) {
    return { width, height };
  }
  throw new RangeError(
    `The page is ${
      quoted(name)
    }, expected letter, a4, a5, or a size such as 6x9in or 148x210mm, from 4 to 200 inches a side`,
  );
}
