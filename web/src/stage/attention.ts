// Notices when the player looks away from the match.
import { useEffect, useState } from "preact/hooks";
import topBar from "../shell/top-bar.module.css";

/**
 * Calls `stepAway` when the window loses focus or is hidden, or the settings open over the match.
 * Returns whether they are open.
 */
export function useAttention(stepAway: (() => void) | null): boolean {
  const [covered, setCovered] = useState(false);
  useEffect(() => {
    if (!stepAway) return;
    const stopped = new AbortController();
    const options = { signal: stopped.signal };
    const onFocus = () => {
      const open = document.querySelector(`.${topBar.topBar} dialog[open]`) !== null;
      setCovered(open);
      if (open) stepAway();
    };
    addEventListener("blur", stepAway, options);
    document.addEventListener("visibilitychange", () => document.hidden && stepAway(), options);
    for (const type of ["focusin", "close"]) addEventListener(type, onFocus, { ...options, capture: true });
    return () => stopped.abort();
  }, [stepAway]);
  return covered;
}
