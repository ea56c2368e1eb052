/** What the counts of a picture's shades say. @module */

/** Otsu's method: the means of the two groups that differ most, and the share of the variance that they explain. */
export function twoGroups(values: Uint8Array): { low: number; high: number; clarity: number } {
  const counts = new Float64Array(256);
  const total = values.length;
  for (let at = 0; at < total; at++) counts[values[at]]++;
  const mean = counts.reduce((sum, count, value) => sum + count * value, 0) / total;
  const variance = counts.reduce((sum, count, value) => sum + count * (value - mean) ** 2, 0) /
    total;
  let best = { low: mean, high: mean, clarity: 0 };
  let below = 0;
  let sum = 0;
  for (let value = 0; below + counts[value] < total; value++) {
    below += counts[value];
    sum += counts[value] * value;
    const low = sum / below;
    const high = (mean * total - sum) / (total - below);
    const clarity = below * (total - below) * (high - low) ** 2 / total ** 2 / variance;
    if (clarity > best.clarity) best = { low, high, clarity };
  }
  return best;
}

/** The value that this share of them is below. */
export function percentile(values: Uint8Array, share: number, above = -1): number {
  const counts = new Float64Array(256);
  for (let at = 0; at < values.length; at++) counts[values[at]]++;
  counts.fill(0, 0, Math.floor(above) + 1);
  let left = share * counts.reduce((sum, count) => sum + count);
  return counts.findIndex((count) => {
    left -= count;
    return left <= 0;
  });
}
