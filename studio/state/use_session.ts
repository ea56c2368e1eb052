import { useEffect, useRef, useState } from "preact/hooks";
import { addressOf, firstSession, readAddress, type Session } from "./address.ts";
import type { Settings, View } from "./settings.ts";

/** A draft is a change amid others, as in typing or sliding. Back passes over all but the last. */
export type Change<Name extends View> = (patch: Partial<Settings[Name]>, isDraft?: boolean) => void;

export interface SessionHandle {
  session: Session;
  /** What could not be read in the address. */
  faults: string[];
  dismissFaults(): void;
  changer<Name extends View>(view: Name): Change<Name>;
}

const PAUSE_MS = 400;

/** The session, which the address always follows, and which follows the address. */
export function useSession(): SessionHandle {
  const [state, setState] = useState(() => readAddress(location.hash, firstSession()));
  const latest = useRef(state.session);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  useEffect(() => {
    const tidy = (): void => history.replaceState(null, "", addressOf(latest.current));
    const follow = (): void => {
      clearTimeout(timer.current);
      const next = readAddress(location.hash, latest.current);
      latest.current = next.session;
      setState(next);
      tidy();
    };
    tidy();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  const record = (): void => {
    const address = addressOf(latest.current);
    if (address !== location.hash) history.pushState(null, "", address);
  };
  return {
    ...state,
    dismissFaults: () => setState({ session: latest.current, faults: [] }),
    changer: (view) => (patch, isDraft) => {
      latest.current = { ...latest.current, [view]: { ...latest.current[view], ...patch } };
      setState({ session: latest.current, faults: [] });
      clearTimeout(timer.current);
      if (isDraft) timer.current = setTimeout(record, PAUSE_MS);
      else record();
    },
  };
}
