/** `photo.ts MEGAPIXELS OUT`: saves a photo of a maze as JPEG. @module */
import jpeg from "jpeg-js";
import { photographed, sketch } from "../../pictures/photos.ts";

const pitch = Math.round(1000 * Math.sqrt(Number(Deno.args[0])) / 36);
const { width, height, colours } = photographed(
  sketch({ rooms: 30, pitch, thickness: pitch / 7 }).picture,
  0.1,
);
Deno.writeFileSync(
  Deno.args[1],
  jpeg.encode({ width, height, data: new Uint8Array(colours.buffer) }, 85).data,
);
