import { useEffect, useState } from "preact/hooks";
import { addressOf, firstSession, readAddress, type Session } from "./address.ts";
import { AddressBar } from "./history.ts";
import { recall, remember } from "./memory.ts";
import { type Settings, type View, VIEWS } from "./settings.ts";

/**
 * A draft is a change amid others, as in typing or sliding, and Back passes over all but the last.
 * A pause ends a run of drafts, but a `"stroke"` lasts until a change that is no draft.
 */
export type Change<Name extends View> = (
  patch: Partial<Settings[Name]>,
  isDraft?: boolean | "stroke",
) => void;

export interface SessionHandle {
  session: Session;
  /** What could not be read in the address. */
  faults: string[];
  dismissFaults(): void;
  changer<Name extends View>(view: Name): Change<Name>;
}

const PAUSE_MS = 400;
const KEY = "session";

interface Remembered {
  /** The address of each view, and last that of the one which was shown. */
  addresses: string[];
  /** What the address bar had, which may be behind. */
  hash: string;
}

function rememberSession(session: Session): void {
  const addresses = [...VIEWS, session.view].map((view) => addressOf(session, view));
  remember(KEY, { addresses, hash: location.hash } satisfies Remembered);
}

/** Every view as it was left, but for what a new address says. */
function openingState(): Pick<SessionHandle, "session" | "faults"> {
  const { addresses, hash } = Object(recall(KEY)) as Partial<Remembered>;
  const left = [addresses ?? []].flat().reduce(
    (session, address) => readAddress(String(address), session).session,
    firstSession(),
  );
  const isAsLeft = location.hash === "" || location.hash === hash;
  return isAsLeft ? { session: left, faults: [] } : readAddress(location.hash, left);
}

/** The session, which the address always follows, and which follows the address. */
export function useSession(): SessionHandle {
  const [state, setState] = useState(openingState);
  const [latest] = useState({ session: state.session });
  const [bar] = useState(() => new AddressBar(() => rememberSession(latest.session)));
  const become = (session: Session, faults: string[] = []): void => {
    latest.session = session;
    rememberSession(session);
    setState({ session, faults });
  };

  useEffect(() => {
    const follow = (): void => {
      const { session, faults } = readAddress(location.hash, latest.session);
      become(session, faults);
      bar.replace(addressOf(session));
    };
    rememberSession(latest.session);
    bar.replace(addressOf(latest.session));
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  return {
    ...state,
    dismissFaults: () => become(latest.session),
    changer: (view) => (patch, isDraft) => {
      become({ ...latest.session, [view]: { ...latest.session[view], ...patch } });
      if (isDraft === "stroke") bar.cancel();
      else bar.push(addressOf(latest.session), isDraft ? PAUSE_MS : 0);
    },
  };
}
