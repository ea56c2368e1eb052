/** Laying out a plan on any grid. Only the grids that follow an outline need libraries. @module */
import { loadPolygons, loadVoronoi } from "../platform/geometry.ts";
import { type Layout, layOut, type Plan } from "./layout.ts";
import { GRID_NAMES, type GridName, isOutlined } from "./tiling.ts";

export type LayOut = (plan: Plan) => Layout;

/** Loads what these grids need. */
export async function loadLayOut(grids: readonly GridName[] = GRID_NAMES): Promise<LayOut> {
  if (!grids.some(isOutlined)) return layOut;
  const [{ layOutInOutline }, polygons, voronoi] = await Promise.all([
    import("./outlined/_lay_out.ts"),
    loadPolygons(),
    loadVoronoi(),
  ]);
  return (plan) =>
    isOutlined(plan.grid) ? layOutInOutline(plan, { polygons, voronoi }) : layOut(plan);
}
