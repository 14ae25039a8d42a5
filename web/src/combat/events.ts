// Tells the combat layer's events from a game's own.
import type { CombatEvent } from "./wire";

/** A combat event, or one of a game's own. */
export interface GameEvent {
  type: string;
}

const TYPES = new Set(["action", "damage", "status", "roll", "crit", "heal", "blocked", "death", "end"]);

/** Null for an event of the game's own. */
export const asCombat = (event: GameEvent): CombatEvent | null =>
  TYPES.has(event.type) ? (event as CombatEvent) : null;
