import { MinHeap } from "../util/min_heap.ts";
import type { JunctionGraph } from "./junction_graph.ts";

/**
 * The distance from each node to each of `count` landmarks, node by node. Every region gets its own
 * landmarks, each as far as can be from those before it.
 */
export function measureLandmarks(
  graph: JunctionGraph,
  regions: Int32Array,
  count: number,
): Float64Array {
  const size = graph.cells.length;
  const table = new Float64Array(size * count);
  const nearest = new Float64Array(size).fill(Infinity);
  for (let landmark = 0; landmark < count; landmark++) {
    const farthest = new Map<number, number>();
    for (let node = 0; node < size; node++) {
      const region = regions[graph.cells[node]], rival = farthest.get(region);
      if (rival === undefined || nearest[node] > nearest[rival]) farthest.set(region, node);
    }
    const distances = dijkstra(graph, farthest.values());
    for (let node = 0; node < size; node++) {
      table[node * count + landmark] = distances[node];
      nearest[node] = Math.min(nearest[node], distances[node]);
    }
  }
  return table;
}

function dijkstra(
  { cells, firstEdges, targets, costs }: JunctionGraph,
  sources: Iterable<number>,
): Float64Array {
  const distances = new Float64Array(cells.length).fill(Infinity), frontier = new MinHeap();
  for (const source of sources) frontier.push(distances[source] = 0, source);
  while (frontier.size > 0) {
    const distance = frontier.leastKey, node = frontier.pop();
    if (distance > distances[node]) continue;
    for (let edge = firstEdges[node]; edge < firstEdges[node + 1]; edge++) {
      const next = targets[edge], through = distance + costs[edge];
      if (through < distances[next]) frontier.push(distances[next] = through, next);
    }
  }
  return distances;
}
