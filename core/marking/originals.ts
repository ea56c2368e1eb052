/** The mazes that were set, and which of them an answer's name points to. @module */
import type { Question } from "./question.ts";

export interface Original {
  name: string;
  /** What stands for `{n}` in its name. */
  number?: number;
  load(): Promise<Question>;
}

export interface Named {
  /** The originals that the name may mean, with the likeliest first. */
  possible: Original[];
  /** Those whose numbers are no mere version, copy or folder. */
  stated: Original[];
}

/** Originals past this many cells in all are read again when they are needed. */
const MOST_KEPT_CELLS = 500_000_000;

/** What browsers and file managers add to a second file of one name: " (1)", "[2]", " copy 2". */
const COPY_MARKS = /\(\d+\)|\[\d+\]|(?:copy|kopie|copie|copia)[ _-]?\d+/gi;
const VERSION_MARKS = /(?<![a-z])(?:v|ver|version|try|attempt)[ _.-]?\d+/gi;

export class Originals {
  readonly all: Original[];
  /** The word before `{n}`, such as "maze". */
  readonly #stem: string;
  #keptCells = 0;

  constructor(originals: Original[], stem = "") {
    this.all = originals.map((original) => this.#kept(original));
    this.#stem = stem.toLowerCase();
  }

  /** The same original, read only once. */
  #kept(original: Original): Original {
    let loading: Promise<Question> | undefined;
    const load = async (): Promise<Question> => {
      const question = await original.load();
      const { length } = question.grid.cells;
      if (this.#keptCells > 0 && this.#keptCells + length > MOST_KEPT_CELLS) loading = undefined;
      else this.#keptCells += length;
      return question;
    };
    return {
      ...original,
      load(): Promise<Question> {
        loading ??= load();
        return loading;
      },
    };
  }

  namedBy(path: string): Named {
    if (this.all[0].number === undefined) return { possible: this.all, stated: this.all };
    const name = path.replace(/^.*[\\/]/s, "").replace(/\.[a-z]\w*$/i, "").toLowerCase();
    const plain = name.replace(COPY_MARKS, " ").replace(VERSION_MARKS, " ");
    const afterStem = [...plain.matchAll(/([a-z]+)[ _#-]*(\d+)/g)]
      .filter(([, word]) => this.#stem !== "" && word.endsWith(this.#stem))
      .map(([, , digits]) => digits);
    const tagged = this.#numberedIn(afterStem.join());
    const stated = tagged.length > 0 ? tagged : this.#numberedIn(plain);
    const others = this.#numberedIn(path.replace(/\.[a-z]\w*$/i, ""));
    return { possible: [...new Set([...stated, ...others])], stated };
  }

  /** The last number first. */
  #numberedIn(text: string): Original[] {
    const numbers = new Set((text.match(/\d+/g) ?? []).map(Number).reverse());
    return [...numbers].flatMap((wanted) => this.all.filter(({ number }) => number === wanted));
  }
}
