// Holds a page in place when Back or a link would leave it. A reload or a closed tab isn't held.
import { redirect } from "../shell/route";

/**
 * The page stands on an extra entry in the history, so that even Back to another site comes here first.
 * That entry's state says how many steps back the page that was asked for lies.
 */
const stepsToExit = (): number => history.state?.exit ?? 0;
const AFTER_A_LINK = 1;
const ABOVE_ITSELF = 2;

/** Calls `onAttempt` in place of leaving. Returns the function that stops holding. */
export function holdExits(onAttempt: () => void): () => void {
  const here = location.href;
  // This comes before `hashchange`, so the router never sees the other address.
  const hold = () => {
    if (stepsToExit()) return;
    history.pushState({ exit: location.href === here ? ABOVE_ITSELF : AFTER_A_LINK }, "", here);
    onAttempt();
  };
  if (!stepsToExit()) history.pushState({ exit: ABOVE_ITSELF }, "");
  addEventListener("popstate", hold);
  return () => removeEventListener("popstate", hold);
}

/** Goes where the last attempt was bound, or home if the tab has nothing there. */
export function takeExit(): void {
  const steps = stepsToExit();
  if (steps >= history.length) redirect();
  else if (steps) history.go(-steps);
}

/** Steps off the extra entry, so that one Back leaves again. */
export function dropHold(): void {
  if (stepsToExit() === ABOVE_ITSELF) history.back();
}
