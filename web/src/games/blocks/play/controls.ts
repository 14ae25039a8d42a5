// The player's keys and key repeat, kept in the browser.
import { browserMemory } from "../../../net/memory";
import { Store } from "../../../net/store";
import { clamp } from "../../../stage/geometry";
import type { Handling } from "../wire";

/** Each action's two keys, as `KeyboardEvent.code`. */
const DEFAULT_KEYS = {
  left: ["ArrowLeft", ""],
  right: ["ArrowRight", ""],
  down: ["ArrowDown", ""],
  drop: ["Space", ""],
  cw: ["ArrowUp", "KeyX"],
  ccw: ["KeyZ", ""],
  hold: ["KeyC", "ShiftLeft"],
  pause: ["Escape", "KeyP"],
  aim: ["KeyT", ""],
  skill1: ["KeyA", ""],
  skill2: ["KeyS", ""],
  skill3: ["KeyD", ""],
  item1: ["Digit1", ""],
  item2: ["Digit2", ""],
  item3: ["Digit3", ""],
};

export type Action = keyof typeof DEFAULT_KEYS;
export const ACTIONS = Object.keys(DEFAULT_KEYS) as Action[];
export const SKILL_ACTIONS: Action[] = ["skill1", "skill2", "skill3"];
export const ITEM_ACTIONS: Action[] = ["item1", "item2", "item3"];

/** The least and the most. A soft drop at its most goes straight to the floor. */
export const RANGES = { delay: [30, 400], rate: [0, 120], soft_drop: [2, 41] } as const;

/** `handling` has only what the player has changed. */
interface Controls {
  keys: Record<Action, string[]>;
  handling: Partial<Handling>;
}

function remembered(): Controls {
  const kept = browserMemory.read<Partial<Controls>>("blocks.controls", {});
  const controls: Controls = { keys: { ...DEFAULT_KEYS }, handling: {} };
  for (const action of ACTIONS) {
    const keys = kept.keys?.[action];
    if (Array.isArray(keys) && keys.length === 2) controls.keys[action] = keys.map(String);
  }
  for (const name of Object.keys(RANGES) as (keyof Handling)[]) {
    const value = kept.handling?.[name];
    if (typeof value === "number") controls.handling[name] = clamp(value, RANGES[name][0], RANGES[name][1]);
  }
  return controls;
}

export const controls = new Store(remembered());
controls.watch(() => browserMemory.write("blocks.controls", controls.value));

export const resetControls = (): void => controls.set({ keys: { ...DEFAULT_KEYS }, handling: {} });

export const handlingOver = (defaults: Handling): Handling => ({ ...defaults, ...controls.value.handling });

export const actionOf = (code: string): Action | undefined =>
  code ? ACTIONS.find((action) => controls.value.keys[action].includes(code)) : undefined;

/** Takes the key from whatever had it. An empty `code` frees the slot. */
export function bind(action: Action, slot: number, code: string): void {
  const keys = { ...controls.value.keys };
  for (const each of ACTIONS) keys[each] = keys[each].map((key) => (key === code ? "" : key));
  controls.patch({ keys: { ...keys, [action]: keys[action].with(slot, code) } });
}

const ARROWS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

export const keyName = (code: string): string =>
  ARROWS[code] ??
  code
    .replace(/^(Key|Digit)/, "")
    .replace("Escape", "Esc")
    .replace(/^(Shift|Control|Alt|Meta)(L|R).*/, "$2 $1");

export const keyFor = (action: Action | undefined): string =>
  keyName((action && controls.value.keys[action].find(Boolean)) ?? "");
