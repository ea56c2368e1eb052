/** Parsing XML. The library knows only XML's own five entities, and fetches nothing. @module */
import { load } from "./libraries.ts";

export interface XmlElement {
  /** Text among the children has none. */
  name?: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
}

export interface XmlFault extends Error {
  line: number;
  column: number;
  /** The index in the text. */
  pos: number;
}

interface ParseXml {
  parseXml(text: string): { root: XmlElement };
}

/** The parser gives the root element. It throws an `XmlFault`, or runs out of stack. */
export async function loadXmlParser(): Promise<(text: string) => XmlElement> {
  const library = await load<Partial<ParseXml> & { default: ParseXml }>(
    "npm:@rgrove/parse-xml@5.0.0",
    () => import("npm:@rgrove/parse-xml@5.0.0" as string),
  );
  // A bundler gives the package's build for Node as a default export, and that for browsers by name.
  const parseXml = library.parseXml ?? library.default.parseXml;
  return (text) => parseXml(text).root;
}
