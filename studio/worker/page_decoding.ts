/** Having the page decode a photo. A worker could do it only from a `Blob`. @module */
import { MAX_TRACED_PIXELS } from "../../core/trace/trace_picture.ts";
import type { PicturePixels } from "../../mod.ts";
import type { Product } from "./products.ts";

/** The page answers on `port`, with the pixels or with why there are none. */
export interface DecodingRequest {
  decode: Product;
  mostPixels: number;
  port: MessagePort;
}

export function decodedByPage(file: Product): Promise<PicturePixels> {
  const { port1, port2 } = new MessageChannel();
  const request: DecodingRequest = { decode: file, mostPixels: MAX_TRACED_PIXELS, port: port2 };
  postMessage(request, { transfer: [port2] });
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<PicturePixels | string>) => {
      port1.close();
      if (typeof data === "string") reject(new Error(data));
      else resolve(data);
    };
  });
}
