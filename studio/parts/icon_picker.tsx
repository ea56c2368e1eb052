import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadPaints, type Paint } from "../../core/draw/pictures/paints.ts";
import { iconsOf, THEMES } from "../../core/draw/themes.ts";
import { spoken } from "../words.ts";
import { type Option, Pick } from "./controls.tsx";
import { Dialog } from "./dialog.tsx";

const LOADING = loadPaints();

const SHAPELY = new Set(
  Object.values(THEMES).flatMap(({ scenes }) => scenes.map(({ shape }) => shape)),
);

/** Gives an icon's colours by its name, once they have loaded. */
export function useIcons(): (name: string) => Paint[] {
  const [paints, setPaints] = useState<Record<string, Paint[]>>({});
  useEffect(() => void LOADING.then(setPaints), []);
  return (name) => paints[name] ?? [];
}

interface Props {
  title: string;
  value: string;
  /** What is offered besides the icons. */
  others: Option<string>[];
  /** Only the icons that can be named from their outline are offered. */
  isForShape?: boolean;
  onChange(name: string): void;
  onClose(): void;
}

export function IconPicker({ title, value, others, isForShape, onChange, onClose }: Props): VNode {
  const paintsOf = useIcons();
  const choose = (name: string): void => {
    onChange(name);
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Pick label="Plain" value={value} options={others} onChange={choose} />
      {Object.entries(THEMES).map(([name, theme]) => (
        <Pick
          key={name}
          label={`From the theme ${spoken(name)}`}
          value={value}
          options={iconsOf(theme).filter((icon) => !isForShape || SHAPELY.has(icon)).map((
            icon,
          ) => ({
            name: icon,
            words: spoken(icon),
            paints: paintsOf(icon),
          }))}
          onChange={choose}
        />
      ))}
    </Dialog>
  );
}
