import type { Shades, Spot } from "./picture.ts";

/** A convex hull: for each row, the columns from `lefts[y]` to `rights[y]`. */
export interface Hull {
  lefts: Float32Array;
  rights: Float32Array;
}

export function hullOf({ width, height, pixels }: Shades): Hull {
  const side = (sign: 1 | -1): Float32Array => {
    // The outermost pixel of each row, less those that a straight line would cut off.
    const chain: Spot[] = [];
    for (let y = 0; y < height; y++) {
      const row = pixels.subarray(y * width, (y + 1) * width);
      const x = sign > 0 ? row.indexOf(1) : row.lastIndexOf(1);
      if (x < 0) continue;
      while (chain.length > 1) {
        const [a, b] = chain.slice(-2);
        if (sign * ((b.x - a.x) * (y - a.y) - (x - a.x) * (b.y - a.y)) < 0) break;
        chain.pop();
      }
      chain.push({ x, y });
    }
    const edge = new Float32Array(height).fill(sign * Infinity);
    chain.forEach((b, at) => {
      const a = chain[Math.max(0, at - 1)];
      for (let y = a.y; y <= b.y; y++) edge[y] = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y || 1);
    });
    return edge;
  };
  return { lefts: side(1), rights: side(-1) };
}
