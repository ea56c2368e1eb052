/** Where the objects of a Tiled map lie, in cells. @module */
import type { PointLike } from "../../grid/point.ts";
import { asName, asRecords, type MapFields, numberField } from "./_fields.ts";
import { type Area, cornersOfArea, type MapObject } from "./_level.ts";
import { TILE_BITS } from "./_tile_data.ts";
import { tilesetOf } from "./_tilesets.ts";

/** What places in pixels mean in one layer. */
export interface Projection {
  /** The pixels to a cell, across and down. */
  cell: PointLike;
  offset: PointLike;
  isIsometric: boolean;
  tilesets: MapFields[];
}

/** A polygon of so many sides strays from its ellipse by an 800th of the radius. */
const ELLIPSE_SIDES = 64;

export function placedObject(object: MapFields, projection: Projection): MapObject {
  const { cell, offset } = projection;
  const left = numberField(object, "x", 0) + offset.x;
  const top = numberField(object, "y", 0) + offset.y;
  const angle = numberField(object, "rotation", 0) * Math.PI / 180;
  // A quarter turn must be exact, since it matters which side of a cell's centre an edge is on.
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)].map((ratio) => Number(ratio.toFixed(12)));
  const placed = ({ x, y }: PointLike): PointLike => ({
    x: (left + x * cos - y * sin) / cell.x,
    y: (top + x * sin + y * cos) / cell.y,
  });
  const box = boxOf(object, projection);
  return {
    name: asName(object.name),
    type: asName(object.type) || asName(object.class),
    centre: placed({ x: box.left + box.width / 2, y: box.top + box.height / 2 }),
    outline: outlineOf(object, box).map(placed),
    lacksShape: "template" in object && !("width" in object),
  };
}

/** Around the object's own point, which is the top left of a shape, but the bottom of a tile. */
function boxOf(object: MapFields, { cell, isIsometric, tilesets }: Projection): Area {
  const tile = numberField(object, "gid", 0) & TILE_BITS;
  const width = numberField(object, "width", 0);
  const height = numberField(object, "height", 0);
  if (!tile) return { left: 0, top: 0, width, height };
  if (isIsometric) return { left: -cell.x, top: -cell.y, width: cell.x, height: cell.y };
  const named = asName(tilesetOf(tile, tilesets)?.objectalignment);
  const alignment = named.replace(/^(unspecified)?$/, "bottomleft");
  const before = (near: string, far: string): number => {
    if (alignment.includes(near)) return 0;
    return alignment.includes(far) ? 1 : 0.5;
  };
  const size = { width: width || cell.x, height: height || cell.y };
  const left = -size.width * before("left", "right");
  return { ...size, left, top: -size.height * before("top", "bottom") };
}

function outlineOf({ polygon, polyline, ellipse }: MapFields, box: Area): PointLike[] {
  const points = asRecords(polygon ?? polyline)
    .map((point) => ({ x: numberField(point, "x"), y: numberField(point, "y") }));
  if (points.length > 0) {
    const last = points.at(-1)!;
    const isClosed = polygon || points[0].x === last.x && points[0].y === last.y;
    return isClosed ? points : [];
  }
  if (box.width * box.height === 0) return [];
  if (!ellipse) return cornersOfArea(box);
  return Array.from({ length: ELLIPSE_SIDES }, (_, nth) => {
    const angle = 2 * Math.PI * nth / ELLIPSE_SIDES;
    return { x: box.width * (1 + Math.cos(angle)) / 2, y: box.height * (1 + Math.sin(angle)) / 2 };
  });
}
