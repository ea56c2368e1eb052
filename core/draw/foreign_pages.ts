/** The pages of someone else's PDF, checked, and placed on pages of ours. @module */
import { Inflater } from "../image/codecs/inflater.ts";
import { pictureKind } from "../image/codecs/signatures.ts";
import type { Box, Size } from "../image/picture.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { type PdfDocument, pdfLib, type PdfPage } from "../platform/libraries.ts";
import {
  type OpenedPage,
  type OpenedPdf,
  type PdfDictionary,
  pdfReading,
} from "../platform/pdf_reading.ts";

export interface ForeignPage {
  file: OpenedPdf;
  source: OpenedPage;
  /** What is left of it once it is cut, in its own coordinates, where y runs upwards. */
  box: Box;
  /** How a viewer turns it, clockwise: from 0 to 3. */
  quarterTurns: number;
  isEmpty: boolean;
  /** It had comments or form fields, which are no part of the page itself. */
  hadRemarks: boolean;
}

/** A page of ours that shows a foreign one. */
export interface Reprint extends Size {
  foreign: ForeignPage;
}

/** A viewer looks for the mark that ends a PDF in so many of its last bytes. */
const TAIL_BYTES = 1024;

/** Throws a `MazeFormatError` for a file that cannot be printed whole. */
export async function foreignPagesOf(bytes: Uint8Array): Promise<ForeignPage[]> {
  if (bytes.length === 0) throw new MazeFormatError("the file is empty");
  const kind = pictureKind(bytes);
  if (kind !== "PDF") throw new MazeFormatError(`it is no PDF${kind ? `, but ${kind}` : ""}`);
  if (!new TextDecoder().decode(bytes.subarray(-TAIL_BYTES)).includes("%%EOF")) {
    throw damaged("it is cut short");
  }
  const { PDFDocument } = await pdfReading();
  try {
    const file = await PDFDocument.load(bytes, { ignoreEncryption: true, updateMetadata: false });
    if (file.isEncrypted) {
      throw new MazeFormatError("the PDF is encrypted\nSave a copy without a password or limits");
    }
    await requireSoundObjects(file);
    const pages = await Promise.all(file.getPages().map((source) => pageOf(file, source)));
    if (pages.length === 0) throw new MazeFormatError("the PDF has no pages");
    await rehearse(pages);
    return pages;
  } catch (error) {
    throw error instanceof MazeFormatError ? error : damaged("its pages cannot be read");
  }
}

function damaged(why: string): MazeFormatError {
  return new MazeFormatError(`the PDF is damaged: ${why}`);
}

/** The library passes over what it cannot parse, and copies packed data unseen. */
async function requireSoundObjects(file: OpenedPdf): Promise<void> {
  const { PDFInvalidObject, PDFName, PDFRawStream } = await pdfReading();
  for (const [, object] of file.context.enumerateIndirectObjects()) {
    if (object instanceof PDFInvalidObject) throw damaged("a part of it is garbled");
    if (!(object instanceof PDFRawStream) || object.contents.length === 0) continue;
    const isPacked = /^(\[ )?\/FlateDecode/.test(String(object.dict.lookup(PDFName.of("Filter"))));
    if (isPacked && !await inflates(object.contents)) throw damaged("its packed data is garbled");
  }
}

async function inflates(packed: Uint8Array): Promise<boolean> {
  const inflater = new Inflater(packed, packed.length);
  try {
    while (await inflater.more());
    return true;
  } catch {
    return await inflater.endsRightly();
  }
}

async function pageOf(file: OpenedPdf, source: OpenedPage): Promise<ForeignPage> {
  const { PDFName } = await pdfReading();
  const { node } = source;
  const box = overlapOf([source.getMediaBox(), source.getCropBox(), source.getTrimBox()]);
  if (!(box.width > 0 && box.height > 0)) throw damaged("a page has no size");
  const isEmpty = !node.has(PDFName.of("Contents"));
  if (!isEmpty && !node.Contents()) throw damaged("what a page shows is missing");
  const hadRemarks = (node.Annots()?.asArray() ?? []).some((reference) => {
    const remark = file.context.lookup(reference) as PdfDictionary | undefined;
    return String(remark?.lookup(PDFName.of("Subtype"))) !== "/Link";
  });
  // They lead to other pages, and all that those hold would be copied too.
  node.delete(PDFName.of("Annots"));
  const quarterTurns = Math.round(source.getRotation().angle / 90) & 3;
  return { file, source, box, quarterTurns, isEmpty, hadRemarks };
}

/** A PDF may name a box by any two opposite corners, so a side may be below 0. */
function overlapOf(boxes: Box[]): Box {
  const x = Math.max(...boxes.map(({ x, width }) => Math.min(x, x + width)));
  const y = Math.max(...boxes.map(({ y, height }) => Math.min(y, y + height)));
  const right = Math.min(...boxes.map(({ x, width }) => Math.max(x, x + width)));
  const top = Math.min(...boxes.map(({ y, height }) => Math.max(y, y + height)));
  return { x, y, width: right - x, height: top - y };
}

/** Some faults show only when the pages are copied. */
async function rehearse(pages: ForeignPage[]): Promise<void> {
  const document = await (await pdfLib()).PDFDocument.create({ updateMetadata: false });
  const page = document.addPage([1, 1]);
  await drawReprints(document, pages.map((foreign) => ({ foreign, width: 1, height: 1, page })));
  await document.flush();
}

/** Draws each foreign page as large as fits, in the middle of its `page`. */
export async function drawReprints(
  document: PdfDocument,
  reprints: (Reprint & { page: PdfPage })[],
): Promise<void> {
  const shown = reprints.filter(({ foreign }) => !foreign.isEmpty);
  // Pages that are copied together share their fonts and pictures.
  for (const file of new Set(shown.map(({ foreign }) => foreign.file))) {
    const group = shown.filter(({ foreign }) => foreign.file === file);
    const copies = await document.embedPages(
      group.map(({ foreign }) => foreign.source),
      group.map(({ foreign: { box: { x, y, width, height } } }) => ({
        left: x,
        bottom: y,
        right: x + width,
        top: y + height,
      })),
      group.map(matrixOf),
    );
    group.forEach(({ page }, at) => page.drawPage(copies[at]));
  }
}

/** Turns the foreign page about its middle, scales it, and moves it to the middle of ours. */
function matrixOf({ foreign: { box, quarterTurns }, width, height }: Reprint): number[] {
  const scale = quarterTurns % 2 === 1
    ? Math.min(width / box.height, height / box.width)
    : Math.min(width / box.width, height / box.height);
  const cos = scale * [1, 0, -1, 0][quarterTurns];
  const sin = scale * [0, 1, 0, -1][quarterTurns];
  const x = box.x + box.width / 2;
  const y = box.y + box.height / 2;
  return [cos, -sin, sin, cos, width / 2 - cos * x - sin * y, height / 2 + sin * x - cos * y];
}
