/** Small maps as Tiled and LDtk save them. In rows, `.` is no tile, `#` is 1, and a digit itself. */

export const tilesOf = (rows: string[]) =>
  [...rows.join("")].map((cell) => cell === "#" ? 1 : Number(cell) || 0);

/** Of 3x2 tiles of 10 pixels, but for what `changes` says. */
export function tmx(body: string, changes: object = {}) {
  const size = { width: 3, height: 2, tilewidth: 10, tileheight: 10 };
  const attributes = Object.entries({ orientation: "orthogonal", ...size, ...changes })
    .map(([key, value]) => `${key}="${value}"`).join(" ");
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${attributes}>\n${body}\n</map>\n`;
}

export const layerWith = (data: string, name = "walls") =>
  `<layer name="${name}" width="3" height="2">${data}</layer>`;

export const tileLayer = (name: string, rows: string[], inside = "") =>
  layerWith(`${inside}<data encoding="csv">${tilesOf(rows)}</data>`, name);

export const OBJECTS = `<objectgroup name="things">
<object name="Player" x="5" y="15"><point/></object>
<object class="exit" x="20" y="0" width="10" height="10"/>
</objectgroup>`;

export const tmj = (layers: object[], changes: object = {}) =>
  JSON.stringify({ height: 2, layers, tileheight: 10, tilewidth: 10, width: 3, ...changes });

export function intGrid(name: string, rows: string[], side = 8) {
  const size = { __cWid: rows[0].length, __cHei: rows.length, __gridSize: side };
  return { __identifier: name, __type: "IntGrid", ...size, intGridCsv: tilesOf(rows) };
}

export function ldtkLevel(identifier: string, rows: string[], ...others: object[]) {
  const layerInstances = [...others, intGrid("Land", rows)];
  return { identifier, pxWid: 8 * rows[0].length, pxHei: 8 * rows.length, layerInstances };
}

export function project(levels: object[], changes: object = {}) {
  const intGridValues = [{ value: 1, identifier: "rock" }, { value: 2, identifier: "Stone_floor" }];
  const defs = { layers: [{ identifier: "Land", uid: 1, intGridValues }] };
  return { __header__: { app: "LDtk" }, defs, levels, ...changes };
}
