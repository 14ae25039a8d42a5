// The player's keys. Escape, Tab and the mouse's buttons are fixed.
import { Bindings } from "../../../live/bindings";
import { GAME } from "../modes";

const DEFAULT_KEYS = {
  up: ["KeyW", "ArrowUp"],
  left: ["KeyA", "ArrowLeft"],
  down: ["KeyS", "ArrowDown"],
  right: ["KeyD", "ArrowRight"],
  attack: ["Space", ""],
  skill1: ["KeyQ", "Digit1"],
  skill2: ["KeyE", "Digit2"],
  skill3: ["KeyR", "Digit3"],
  skill4: ["KeyF", "Digit4"],
  reset: ["KeyZ", ""],
  slow: ["KeyX", ""],
  hitboxes: ["KeyC", ""],
  swap: ["KeyV", ""],
};

export type Action = keyof typeof DEFAULT_KEYS;
export const bindings = new Bindings(GAME, DEFAULT_KEYS);
/** For each of a hero's keys. */
export const HERO_ACTIONS: Action[] = ["attack", "skill1", "skill2", "skill3", "skill4"];
