/** The little of a browser that a replay's page uses. Its own types would leak into every module. @module */

export interface Browser {
  document: Tag;
  requestAnimationFrame(callback: (time: number) => void): void;
  matchMedia(query: string): { matches: boolean };
  ResizeObserver: new (listener: () => void) => { observe(tag: Tag): void };
  getComputedStyle(tag: Tag): { fontSize: string; getPropertyValue(name: string): string };
}

export interface Tag {
  textContent: string;
  innerHTML: string;
  className: string;
  value: string;
  tagName: string;
  hidden: boolean;
  ariaPressed: string;
  dataset: Record<string, string>;
  clientWidth: number;
  clientHeight: number;
  scrollTop: number;
  classList: { toggle(name: string, isOn: boolean): void };
  style: { setProperty(name: string, value: string): void };
  focus(): void;
  querySelector(selector: string): Tag;
  querySelectorAll(selector: string): Iterable<Tag>;
  addEventListener(type: string, listener: (event: Press) => void): void;
  getContext(kind: "2d"): { putImageData(image: ImageData, x: number, y: number): void };
}

export interface Press {
  key: string;
  /** The clicks of a pointer, and 0 for a key. */
  detail: number;
  target: Tag;
  ctrlKey: boolean;
  metaKey: boolean;
  altKey: boolean;
  preventDefault(): void;
}
