// Counts seconds down, but not while the player is reading the panel that shows them.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import layout from "../../../shell/layout.module.css";

/** A finger or the focus holds the count for good, and a mouse until it leaves. */
export function useCountdown(seconds: number, inside: RefObject<HTMLElement | null>, onZero: () => void) {
  const [left, setLeft] = useState(seconds);
  const [hovered, setHovered] = useState(false);
  const [pinned, setPinned] = useState(false);
  const held = hovered || pinned;

  useLayoutEffect(() => {
    const panel = inside.current?.closest<HTMLElement>(`.${layout.panel}`);
    const stopped = new AbortController();
    const { signal } = stopped;
    // Not `pointerenter`: the panel often opens under a mouse that is only resting where it last clicked.
    panel?.addEventListener("pointermove", () => setHovered(true), { signal });
    panel?.addEventListener("pointerleave", () => setHovered(false), { signal });
    panel?.addEventListener("pointerdown", () => setPinned(true), { signal });
    panel?.addEventListener("focusin", ({ target }) => target !== panel && setPinned(true), { signal });
    return () => stopped.abort();
  }, []);

  useEffect(() => {
    if (held) return;
    const timer = setTimeout(() => (left > 1 ? setLeft(left - 1) : onZero()), 1000);
    return () => clearTimeout(timer);
  }, [left, held]);

  return { left, held };
}
