/** Three stacks of pairs of 32-bit integers in one array, which a hot loop may use directly. */
export class ThreeStacks {
  items = new Int32Array(0);
  /** Where in `items` each stack begins, and where its next pair goes. */
  readonly bottoms = new Int32Array(3);
  readonly tops = new Int32Array(3);

  /**
   * Makes room for `count` more items on each stack, which may replace `items`. Where one is full,
   * the pairs are dropped whose second item is no longer `wanted`, so that it seldom has to grow.
   */
  reserve(count: number, wanted: (item: number) => boolean): void {
    const { items, bottoms, tops } = this;
    const share = items.length / 3;
    if (tops.every((top, stack) => top + count <= bottoms[stack] + share)) return;
    let longest = 0;
    bottoms.forEach((bottom, stack) => {
      let top = bottom;
      for (let at = bottom; at < tops[stack]; at += 2) {
        if (!wanted(items[at + 1])) continue;
        items[top++] = items[at];
        items[top++] = items[at + 1];
      }
      tops[stack] = top;
      longest = Math.max(longest, top - bottom);
    });
    const needed = 2 * (longest + count);
    if (needed <= share) return;
    this.items = new Int32Array(3 * needed);
    bottoms.forEach((bottom, stack) => {
      const pairs = items.subarray(bottom, tops[stack]);
      bottoms[stack] = stack * needed;
      this.items.set(pairs, bottoms[stack]);
      tops[stack] = bottoms[stack] + pairs.length;
    });
  }
}
