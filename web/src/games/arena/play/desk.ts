// The keyboard and the mouse. Keys go by their place, so WASD is the same shape on any layout.
import type { Player } from "./player";

const WAYS: Record<string, [number, number]> = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
/** For each of a hero's keys, the basic attack first. */
const CODES = [["Space"], ["KeyQ", "Digit1"], ["KeyE", "Digit2"], ["KeyR", "Digit3"], ["KeyF", "Digit4"]];
export const SKILL_LETTERS = ["", "Q", "E", "R", "F"];
/** The bit in `buttons` of the left and the right, which are the first two keys. */
const BUTTONS = [1, 2];

export interface Shortcuts {
  menu(): void;
  scores(shown: boolean): void;
}

function isForThePage({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  return (
    target.matches("input, textarea") || (code === "Space" && target.matches(":is(button, a):focus-visible"))
  );
}

/** A button that kept the focus would take Space and Tab from the game. */
function unfocus(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches(".arena-match button:not(dialog *)")) focused.blur();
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
  const keyOf = (code: string) => CODES.findIndex((codes) => codes.includes(code));
  const onField = ({ target }: Event) => target instanceof Element && target.matches(".arena-field");
  let buttons = 0;

  const walk = () => {
    const sum = (axis: 0 | 1) =>
      Math.sign([...down].reduce((total, code) => total + (WAYS[code]?.[axis] ?? 0), 0));
    player.walk(sum(0) || sum(1) ? { x: sum(0), y: sum(1) } : null, true);
  };
  on("keydown", (event) => {
    const { code, repeat, shiftKey } = event;
    if (isForThePage(event)) return;
    if (code in WAYS) {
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
