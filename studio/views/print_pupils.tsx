/** A class's names: typed or opened, and used or set aside. @module */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FileButton, Menu, optionsOf, Tick, Words } from "../parts/controls.tsx";
import { type Kept, useNames } from "../state/kept.ts";
import { SCHEMAS, type Settings } from "../state/settings.ts";
import { LABELS } from "../words.ts";
import { taken } from "../work/files.ts";
import type { Ask, Errand } from "../work/hooks.ts";
import type { PrintProps } from "./props.ts";

/** Those in which a spreadsheet on Windows saves a list. */
const ALPHABETS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1254": "Turkish",
  "windows-1253": "Greek",
  "windows-1251": "Cyrillic",
};

export interface Pupils {
  /** As typed. Absent until the browser has been asked. */
  names?: string;
  /** There are names, and each gets a sheet. */
  areUsed: boolean;
  /** The list that was last opened, if its alphabet had to be asked for. */
  unsure?: { file: Kept; encoding: string };
  /** What was passed over in that list. */
  notes: string[];
  type(names: string): void;
  open(file: File): void;
  reopen(encoding: string): void;
}

/** The names are this browser's and the count may be a link's, so the address says which holds. */
function wantsNames({ sheets, spelled, count, title }: Settings["print"]): boolean {
  if (spelled || sheets === "names") return true;
  return sheets === "either" && (count === SCHEMAS.print.count.initial || title.includes("{"));
}

export function usePupils({ settings, change }: PrintProps, errand: Errand): Pupils {
  const [names, setNames] = useNames();
  const [unsure, setUnsure] = useState<Pupils["unsure"]>();
  const [notes, setNotes] = useState<string[]>([]);
  const type = (text: string): void => {
    setNames(text);
    setNotes([]);
    change({ sheets: text.trim() ? "names" : "count" }, true);
  };
  const read = async (ask: Ask, file: Kept, encoding?: string): Promise<void> => {
    const list = await ask("classList", { file, encoding });
    type(list.text);
    setNotes(list.notes);
  };
  return {
    names,
    areUsed: settings.kind === "worksheets" && Boolean(names?.trim()) && wantsNames(settings),
    unsure,
    notes,
    type,
    open: (chosen) =>
      errand.start(async (ask) => {
        setUnsure(undefined);
        const file = await taken(chosen);
        await read(ask, file).catch((error: Error) => {
          if (error.message.includes(LABELS.encoding)) setUnsure({ file, encoding: "" });
          throw error;
        });
      }),
    reopen(encoding): void {
      const { file } = unsure!;
      setUnsure({ file, encoding });
      errand.start((ask) => read(ask, file, encoding));
    },
  };
}

/** The likeliest answer to a list that was refused for its alphabet. */
export function UsualAlphabet({ pupils }: { pupils: Pupils }): VNode | null {
  if (pupils.unsure?.encoding !== "") return null;
  const [{ name, words }] = optionsOf(ALPHABETS);
  return <button type="button" onClick={() => pupils.reopen(name)}>Read it as {words}</button>;
}

export function PupilChoices({ settings, change, pupils }: PrintProps & { pupils: Pupils }): VNode {
  const { names = "", unsure } = pupils;
  return (
    <>
      <Words
        label={LABELS.names}
        lines={4}
        example="One to a line, or leave this empty"
        value={names}
        onChange={pupils.type}
      />
      <FileButton accept=".csv,.txt,.tsv" onFile={pupils.open}>Open a class list</FileButton>
      {unsure && (
        <Menu
          label={LABELS.encoding}
          value={unsure.encoding}
          options={[{ name: "", words: "Choose one", isBarred: true }, ...optionsOf(ALPHABETS)]}
          onChange={pupils.reopen}
        />
      )}
      <div>
        {names.trim() !== "" && (
          <Tick
            label="A sheet for each name"
            value={pupils.areUsed}
            onChange={(uses) =>
              change(uses ? { sheets: "names" } : { sheets: "count", spelled: false })}
          />
        )}
        {(names.trim() !== "" || settings.spelled) && (
          <Tick
            label="Each child's name is the maze"
            value={settings.spelled}
            onChange={(spelled) => change({ spelled, same: false, sheets: "names" })}
          />
        )}
        <Tick
          label="Everyone gets the same maze"
          value={settings.same}
          onChange={(same) => change({ same, spelled: false })}
        />
      </div>
      {settings.spelled && (
        <Menu
          label="The maze spells"
          value={settings.spelling}
          options={optionsOf({ first: "The first name", name: "The whole name" })}
          onChange={(spelling) => change({ spelling })}
        />
      )}
    </>
  );
}
