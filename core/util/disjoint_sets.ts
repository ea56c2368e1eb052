/** Union-find over the numbers from 0 up, each in a set of its own at first. */
export class DisjointSets {
  /** A member's parent, or for the root of a set, minus the size of that set. */
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.#parents = new Int32Array(size).fill(-1);
  }

  /** The member that stands for the set of `member`. */
  find(member: number): number {
    const parents = this.#parents;
    while (parents[member] >= 0) {
      const parent = parents[member];
      if (parents[parent] >= 0) parents[member] = parents[parent];
      member = parent;
    }
    return member;
  }

  /** Merges the sets of two members, and returns whether they were apart. */
  merge(a: number, b: number): boolean {
    const parents = this.#parents;
    let large = this.find(a);
    let small = this.find(b);
    if (large === small) return false;
    if (parents[large] > parents[small]) [large, small] = [small, large];
    parents[large] += parents[small];
    parents[small] = large;
    return true;
  }
}
