/** The pictures, captions and shapes that a book or a class's sheets may have. @module */
import { iconsFor } from "../draw/icon_files.ts";
import { namedIcon, outlineNamed, tintOf } from "../draw/icons.ts";
import { type Scene, THEMES } from "../draw/themes.ts";
import { namesOf, oneOf } from "../messages/names.ts";
import type { Spelling } from "../messages/spelling.ts";
import type { Choices } from "./_motifs.ts";
import { rangeOfAges } from "./levels.ts";
import type { PrintOptions } from "./options.ts";

/** Stories are told to children up to this age, unasked. */
const LAST_STORY_AGE = 10;

/** What was given outranks a theme's own icons and captions. */
export async function storiesOf(
  options: PrintOptions,
  spell: Spelling,
): Promise<Choices["stories"]> {
  const { theme, age, caption, startIcon, goalIcon } = options;
  const own = await iconsFor({ startIcon, goalIcon, mono: !options.color }, spell);
  const hasOwnIcon = Boolean(own.start ?? own.goal);
  const isChild = age !== undefined && rangeOfAges(age).at(0).age! <= LAST_STORY_AGE;
  const hasOwnStory = hasOwnIcon || caption !== undefined;
  if (theme === undefined && (hasOwnStory || !isChild)) {
    return hasOwnIcon || caption ? [{ icons: own, caption }] : [];
  }
  const scenes = theme === undefined
    ? mixedScenes()
    : THEMES[oneOf("theme", theme, namesOf(THEMES))].scenes;
  const stories: Choices["stories"] = [];
  for (const { start, goal, shape, caption: told } of scenes) {
    stories.push({
      icons: {
        start: own.start ?? await namedIcon(start),
        goal: own.goal ?? await namedIcon(goal),
      },
      caption: caption ?? (hasOwnIcon ? undefined : told),
      form: shape
        ? {
          shape,
          outline: await outlineNamed(shape),
          tint: options.color ? await tintOf(shape) : undefined,
        }
        : undefined,
    });
  }
  return stories;
}

/** A book with no theme has so many scenes of each. */
const SCENES_OF_EACH = 8;

/** The first few of each theme, in turn. Christmas is only for those who ask. */
function mixedScenes(): Scene[] {
  const themes = namesOf(THEMES).filter((name) => name !== "christmas");
  return Array.from(
    { length: SCENES_OF_EACH },
    (_, nth) => themes.map((name) => THEMES[name].scenes[nth]),
  ).flat();
}
