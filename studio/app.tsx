import {
  mdiCameraOutline,
  mdiGamepadVariantOutline,
  mdiPrinterOutline,
  mdiRoutes,
  mdiShapePlusOutline,
} from "@mdi/js";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { About } from "./parts/about.tsx";
import { Glyph } from "./parts/glyph.tsx";
import { Message } from "./parts/message.tsx";
import { Share } from "./parts/share.tsx";
import { addressOf } from "./state/address.ts";
import { type View, VIEWS } from "./state/settings.ts";
import { useSession } from "./state/use_session.ts";
import { Explore } from "./views/explore.tsx";
import { Make } from "./views/make.tsx";
import { Play } from "./views/play.tsx";
import { Print } from "./views/print.tsx";
import { Solve } from "./views/solve.tsx";
import { capitalised } from "./words.ts";

const GLYPHS: Record<View, string> = {
  make: mdiShapePlusOutline,
  print: mdiPrinterOutline,
  solve: mdiCameraOutline,
  explore: mdiRoutes,
  play: mdiGamepadVariantOutline,
};

export function App(): VNode {
  const { session, faults, dismissFaults, changer } = useSession();
  const { view } = session;
  useEffect(() => {
    document.title = `${capitalised(view)} · mazekit studio`;
  }, [view]);
  const playing = (game: "made" | "opened"): string =>
    addressOf({ ...session, play: { ...session.play, game } }, "play");

  return (
    <>
      <header>
        <h1>
          <Glyph line="M9 3h12v18M3 3v18h12M3 9h6m6 12v-6H9m6-6h6" />
          mazekit <span>studio</span>
        </h1>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <a key={name} href={addressOf(session, name)} aria-current={name === view && "page"}>
              <Glyph path={GLYPHS[name]} />
              {capitalised(name)}
            </a>
          ))}
        </nav>
        <div>
          <Share />
          <About />
        </div>
      </header>
      <main>
        {faults.length > 0 && (
          <Message
            text={`Part of this link could not be read: ${faults.join(", ")}\n` +
              "The rest is as it should be. Carry on, or ask for the link again"}
          >
            <button type="button" onClick={dismissFaults}>Carry on</button>
          </Message>
        )}
        {view === "make" && (
          <Make settings={session.make} change={changer("make")} playAt={playing("made")} />
        )}
        {view === "print" && <Print settings={session.print} change={changer("print")} />}
        {view === "solve" && (
          <Solve settings={session.solve} change={changer("solve")} playAt={playing("opened")} />
        )}
        {view === "explore" && <Explore settings={session.explore} change={changer("explore")} />}
        {view === "play" && (
          <Play session={session} change={changer("play")} changeMaze={changer("make")} />
        )}
      </main>
    </>
  );
}
