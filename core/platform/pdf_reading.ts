/** The side of the PDF library that opens other people's files. @module */
import { pdfLib } from "./libraries.ts";

interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface PdfDictionary {
  lookup(name: unknown): unknown;
}

export interface OpenedPage {
  node: PdfDictionary & {
    has(name: unknown): boolean;
    delete(name: unknown): void;
    Contents(): unknown;
    Annots(): { asArray(): unknown[] } | undefined;
  };
  getRotation(): { angle: number };
  getMediaBox(): Rectangle;
  getCropBox(): Rectangle;
  getTrimBox(): Rectangle;
}

export interface OpenedPdf {
  isEncrypted: boolean;
  context: {
    lookup(reference: unknown): unknown;
    enumerateIndirectObjects(): [reference: unknown, object: unknown][];
  };
  getPages(): OpenedPage[];
}

interface PdfReading {
  PDFDocument: {
    load(
      file: Uint8Array,
      options: { ignoreEncryption: boolean; updateMetadata: boolean },
    ): Promise<OpenedPdf>;
  };
  PDFName: { of(name: string): unknown };
  PDFRawStream: new () => { dict: PdfDictionary; contents: Uint8Array };
  /** What the parser keeps of an object that it cannot read. */
  PDFInvalidObject: new () => { sizeInBytes(): number };
}

export async function pdfReading(): Promise<PdfReading> {
  return await pdfLib() as unknown as PdfReading;
}
