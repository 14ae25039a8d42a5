// Tells the combat layer's events from a game's own.
import type { CombatEvent } from "./wire";

/** A combat event, or one of a game's own. */
export interface GameEvent {
  type: string;
}

const TYPES = new Set<string>([
  "action",
  "damage",
  "status",
  "field",
  "pool",
  "intercept",
  "roll",
  "crit",
  "heal",
  "blocked",
  "death",
  "end",
] satisfies CombatEvent["type"][]);

/** Null for an event of the game's own. */
export const asCombat = (event: GameEvent): CombatEvent | null =>
  TYPES.has(event.type) ? (event as CombatEvent) : null;
