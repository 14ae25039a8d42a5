// The keyboard and the mouse.

import styles from "../hud/hud.module.css";
import { type Action, bindings, HERO_ACTIONS } from "./controls";
import type { Player } from "./player";

const WAYS: Partial<Record<Action, [number, number]>> = {
  up: [0, -1],
  left: [-1, 0],
  down: [0, 1],
  right: [1, 0],
};
/** The bit in `buttons` of the left and the right, which are the first two keys. */
const BUTTONS = [1, 2];

export interface Shortcuts {
  menu(): void;
  scores(shown: boolean): void;
}

function isForThePage(event: KeyboardEvent): boolean {
  const { target, code } = event;
  const presses = code === "Space" || code === "Enter";
  return (
    bindings.isForThePage(event) ||
    (presses && target instanceof Element && target.matches(":is(button, a):focus-visible"))
  );
}

/** A button that kept the focus would take Space and Tab from the game. */
function unfocus(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches(`.${styles.match} button:not(dialog *)`))
    focused.blur();
}

/** Returns the function that stops listening. */
export function listenAtDesk(player: Player, shortcuts: Shortcuts): () => void {
  const stopped = new AbortController();
  const on = <K extends keyof WindowEventMap>(
    type: K,
    listener: (event: WindowEventMap[K]) => void,
    capture = false,
  ) => addEventListener(type, listener, { signal: stopped.signal, capture });
  const down = new Set<string>();
  const keyOf = (code: string) => HERO_ACTIONS.indexOf(bindings.actionOf(code) as Action);
  const wayOf = (code: string) => WAYS[bindings.actionOf(code) as Action];
  const onField = ({ target }: Event) => target instanceof Element && target.matches(`.${styles.field}`);
  let buttons = 0;

  const walk = () => {
    const sum = (axis: 0 | 1) =>
      Math.sign([...down].reduce((total, code) => total + (wayOf(code)?.[axis] ?? 0), 0));
    player.walk(sum(0) || sum(1) ? { x: sum(0), y: sum(1) } : null, true);
  };
  on("keydown", (event) => {
    const { code, repeat, shiftKey } = event;
    if (isForThePage(event)) return;
    if (wayOf(code)) {
      down.add(code);
      walk();
      unfocus();
    } else if (keyOf(code) >= 0) {
      if (!repeat) player.press(keyOf(code));
    } else if (code === "Tab" && !shiftKey && event.target === document.body) shortcuts.scores(true);
    else if (code !== "Escape" || repeat) return;
    else if (player.aiming.value === null) shortcuts.menu();
    else player.release(player.aiming.value, true);
    event.preventDefault();
  });
  const onKeyUp = ({ code }: KeyboardEvent) => {
    if (down.delete(code)) walk();
    if (keyOf(code) >= 0) player.release(keyOf(code));
    if (code === "Tab") shortcuts.scores(false);
  };
  on("keyup", onKeyUp, true);

  // A second button that goes down or up while one is held comes as a move.
  const point = (event: PointerEvent) => {
    if (event.pointerType === "touch") return;
    if (onField(event) || buttons) player.pointing = { at: { x: event.clientX, y: event.clientY } };
    const held =
      onField(event) && (event.type === "pointerdown" || buttons) ? event.buttons : buttons & event.buttons;
    for (const [key, bit] of BUTTONS.entries()) {
      if (held & bit & ~buttons) player.press(key);
      if (buttons & bit & ~held) player.release(key);
    }
    buttons = held;
  };
  for (const type of ["pointermove", "pointerdown", "pointerup"] as const) on(type, point);
  on("click", ({ detail }) => detail > 0 && unfocus());
  on("contextmenu", (event) => onField(event) && event.preventDefault());
  on("blur", () => {
    down.clear();
    buttons = 0;
    player.releaseAll();
    shortcuts.scores(false);
  });
  return () => {
    stopped.abort();
    player.releaseAll();
  };
}
