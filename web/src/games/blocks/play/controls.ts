// The player's keys and key repeat, kept in the browser.
import { Bindings, KeptControl } from "../../../live/bindings";
import { clamp } from "../../../stage/geometry";
import { GAME } from "../modes";
import type { Handling } from "../wire";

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
export const bindings = new Bindings(GAME, DEFAULT_KEYS);
export const SKILL_ACTIONS: Action[] = ["skill1", "skill2", "skill3"];
export const ITEM_ACTIONS: Action[] = ["item1", "item2", "item3"];

/** The least and the most. A soft drop at its most goes straight to the floor. */
export const RANGES = { delay: [30, 400], rate: [0, 120], soft_drop: [2, 41] } as const;

function withinRange(kept: Partial<Handling> | undefined): Partial<Handling> {
  const sound: Partial<Handling> = {};
  for (const name of Object.keys(RANGES) as (keyof Handling)[]) {
    const value = kept?.[name];
    if (typeof value === "number") sound[name] = clamp(value, RANGES[name][0], RANGES[name][1]);
  }
  return sound;
}

/** Only what the player has changed. */
export const handling = new KeptControl<Partial<Handling>>(GAME, "handling", withinRange);

export const handlingOver = (defaults: Handling): Handling => ({ ...defaults, ...handling.value });
