// The page's one tooltip. It opens on hover, on keyboard focus, or under a held finger.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp, type Point } from "../stage/geometry";
import styles from "./overlays.module.css";

type Content = () => ComponentChildren;

const contents = new WeakMap<Element, Content>();
const HOVER_MS = 550;
const HOLD_MS = 400;
const FOCUS_MS = 900;
const MARGIN = 8;

/** Gives an element a tooltip: `<b ref={tip(() => "text")}>`. */
export const tip = (content: Content) => (element: Element | null) => {
  if (element) contents.set(element, content);
};

function ownerOf(target: EventTarget | null): Element | null {
  let element = target instanceof Element ? target : null;
  while (element && !contents.has(element)) element = element.parentElement;
  return element;
}

function watchPointer(show: (owner: Element | null) => void): () => void {
  const stopped = new AbortController();
  const on = <K extends keyof DocumentEventMap>(type: K, listener: (event: DocumentEventMap[K]) => void) =>
    document.addEventListener(type, listener, { capture: true, signal: stopped.signal });
  let timer = 0;
  let aimed: Element | null = null;
  let touching = false;
  let held = false;
  const aim = (owner: Element | null, delay = 0) => {
    clearTimeout(timer);
    show(null);
    aimed = owner;
    if (!owner) return;
    timer = window.setTimeout(() => {
      held = touching;
      show(owner);
    }, delay);
  };

  on("pointermove", ({ pointerType, target }) => {
    if (pointerType !== "touch" && ownerOf(target) !== aimed) aim(ownerOf(target), HOVER_MS);
  });
  on("pointerdown", ({ pointerType, target }) => {
    touching = pointerType === "touch";
    held = false;
    aim(touching ? ownerOf(target) : null, HOLD_MS);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    on(type, () => {
      touching = false;
      aim(null);
    });
  }
  // Holding a finger on something asks about it, and mustn't also press it.
  on("click", (event) => {
    if (!held) return;
    held = false;
    event.preventDefault();
    event.stopPropagation();
  });
  on("contextmenu", (event) => touching && aimed && event.preventDefault());
  on("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) aim(ownerOf(target), FOCUS_MS);
  });
  on("keydown", () => {
    held = false;
    aim(null);
  });
  on("wheel", () => aim(null));
  return () => stopped.abort();
}

/** Beside a `[data-keep-clear]` that holds the owner, if there is room; otherwise above, below or beside it. */
function spotFor(owner: Element, width: number, height: number): Point {
  const anchor = owner.getBoundingClientRect();
  const clear = owner.closest("[data-keep-clear]")?.getBoundingClientRect();
  const fitsRightOf = ({ right }: DOMRect) => right + width + 2 * MARGIN <= innerWidth;
  // Overlapping its edge a little is better than covering its middle.
  if (clear && clear.right + width * 0.85 <= innerWidth) return { x: clear.right + MARGIN, y: anchor.top };
  const x = anchor.left + anchor.width / 2 - width / 2;
  if (anchor.top >= height + 2 * MARGIN) return { x, y: anchor.top - height - MARGIN };
  if (anchor.bottom + height + 2 * MARGIN <= innerHeight) return { x, y: anchor.bottom + MARGIN };
  return { x: fitsRightOf(anchor) ? anchor.right + MARGIN : anchor.left - width - MARGIN, y: anchor.top };
}

export function Tooltip() {
  const [owner, setOwner] = useState<Element | null>(null);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => watchPointer(setOwner), []);

  useLayoutEffect(() => {
    if (!owner || !box.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = box.current;
    const { x, y } = spotFor(owner, width, height);
    style.left = `${clamp(x, MARGIN, innerWidth - width - MARGIN)}px`;
    style.top = `${clamp(y, MARGIN, innerHeight - height - MARGIN)}px`;
    owner.setAttribute("aria-describedby", "tooltip");
    const gone = new MutationObserver(() => owner.isConnected || setOwner(null));
    gone.observe(document.body, { childList: true, subtree: true });
    return () => {
      gone.disconnect();
      owner.removeAttribute("aria-describedby");
    };
  }, [owner]);

  if (!owner?.isConnected) return null;
  return (
    <div id="tooltip" class={styles.tooltip} role="tooltip" ref={box}>
      {contents.get(owner)?.()}
    </div>
  );
}
