/**
 * Hub labels: each node lists the nodes above it in a hierarchy, with the length of the way to each.
 * Every shortest way has its top in the lists of both its ends, so a distance needs no search.
 *
 * @module
 */
import type { Hierarchy } from "./_contraction.ts";
import type { Graph } from "./_graph.ts";
import { whileLeft, type Work } from "./_work.ts";

/** More entries than this would take hundreds of megabytes. */
const MOST_ENTRIES = 2 ** 24;

export class HubLabels {
  /** Node n's label is the entries from `spans[2 * n]` up to `spans[2 * n + 1]`. Hubs count from the top. */
  readonly #spans: Int32Array;
  readonly #hubs: Uint16Array;
  readonly #lengths: Float64Array;
  /** The length to each hub that has been gathered, else infinity. */
  readonly #gathered: Float64Array;
  readonly #touched: Int32Array;
  #touchedCount = 0;

  private constructor(size: number, entries: number) {
    this.#hubs = new Uint16Array(entries);
    this.#lengths = new Float64Array(entries);
    this.#spans = new Int32Array(2 * size);
    this.#gathered = new Float64Array(size).fill(Infinity);
    this.#touched = new Int32Array(size + 1);
  }

  /** Labels a hierarchy without a core, unless that takes more than `mostEntries`. */
  static *of({ graph, order }: Hierarchy, allowed: number): Work<HubLabels | undefined> {
    const size = order.length;
    if (size > 2 ** 16) return undefined; // A hub's number takes two bytes.
    const most = Math.ceil(Math.min(allowed, size * size, MOST_ENTRIES));
    const labels = new HubLabels(size, most + size);
    const nodeOfHub = order.toReversed();
    let used = 0;
    let hub = 0;
    // Labels hardly get shorter further down, so a hopeless case shows early.
    const isHopeless = (): boolean =>
      used > most || hub > size / 16 && used / hub * size > 1.5 * most;
    yield* whileLeft((allowance) => {
      for (let work = 0; work < allowance && hub < size && !isHopeless(); hub++) {
        const before = used;
        used = labels.#label(hub, used, graph, nodeOfHub);
        // Each entry was checked against a label about as long.
        work += 16 + (used - before) ** 2;
      }
      return hub < size && !isHopeless();
    });
    return hub === size ? labels : undefined;
  }

  /** Merges the labels of a hub's neighbours above, less the entries that another hub beats. */
  #label(own: number, used: number, graph: Graph, nodeOfHub: Int32Array): number {
    const node = nodeOfHub[own];
    const first = graph.firsts[node];
    for (let edge = first; edge < first + graph.degrees[node]; edge++) {
      this.gather(graph.targets[edge], graph.lengths[edge]);
    }
    this.#spans[2 * node] = used;
    for (let at = 0; at < this.#touchedCount; at++) {
      const hub = this.#touched[at];
      const length = this.#gathered[hub];
      if (this.#isBeaten(nodeOfHub[hub], length)) continue;
      this.#hubs[used] = hub;
      this.#lengths[used++] = length;
    }
    this.#hubs[used] = own;
    this.#lengths[used++] = 0;
    this.clear();
    this.#spans[2 * node + 1] = used;
    return used;
  }

  /** Whether a higher hub gives a way to `node` that is as short. Its own entry is its last. */
  #isBeaten(node: number, length: number): boolean {
    const hubs = this.#hubs;
    const lengths = this.#lengths;
    const gathered = this.#gathered;
    const end = this.#spans[2 * node + 1] - 1;
    for (let at = this.#spans[2 * node]; at < end; at++) {
      if (gathered[hubs[at]] + lengths[at] <= length) return true;
    }
    return false;
  }

  /** Takes in the label of a node that is `length` from the start. */
  gather(node: number, length: number): void {
    const hubs = this.#hubs;
    const lengths = this.#lengths;
    const gathered = this.#gathered;
    const touched = this.#touched;
    let count = this.#touchedCount;
    const end = this.#spans[2 * node + 1];
    for (let at = this.#spans[2 * node]; at < end; at++) {
      const hub = hubs[at];
      const before = gathered[hub];
      const through = length + lengths[at];
      touched[count] = hub;
      if (before === Infinity) count++;
      if (through < before) gathered[hub] = through;
    }
    this.#touchedCount = count;
  }

  /** The length from the start to a node, by the hubs that have been gathered. */
  lengthTo(node: number): number {
    const hubs = this.#hubs;
    const lengths = this.#lengths;
    const gathered = this.#gathered;
    let least = Infinity;
    const end = this.#spans[2 * node + 1];
    for (let at = this.#spans[2 * node]; at < end; at++) {
      const through = gathered[hubs[at]] + lengths[at];
      if (through < least) least = through;
    }
    return least;
  }

  clear(): void {
    while (this.#touchedCount > 0) this.#gathered[this.#touched[--this.#touchedCount]] = Infinity;
  }
}
