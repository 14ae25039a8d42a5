// The records of the Python combat layer. The compiler checks each game's generated types against these.

export interface Cause {
  table: string;
  id: string;
  how: string | null;
}

export interface Holding {
  status: string;
  stacks: number;
}

export interface Acted {
  type: "action";
  unit: number;
  ability: string;
  targets: number[];
  partners: number[];
}

export interface Damaged {
  type: "damage";
  unit: number;
  attacker: number | null;
  absorbed: number;
  lost: number;
  hp: number;
  shield: number;
  cause: Cause;
}

export interface StatusChanged {
  type: "status";
  unit: number;
  status: string;
  change: number;
  statuses: Holding[];
  shield: number;
  cause: Cause;
}

export interface Rolled {
  type: "roll";
  unit: number;
  chance: number;
  passed: boolean;
  cause: Cause;
}

export type CombatEvent =
  | Acted
  | Damaged
  | StatusChanged
  | Rolled
  | { type: "crit"; unit: number; factor: number; cause: Cause }
  | { type: "heal"; unit: number; amount: number; hp: number; cause: Cause }
  | { type: "blocked"; unit: number; status: string; by: Cause }
  | { type: "death"; unit: number; cause: Cause }
  | { type: "end"; winner: number | null };

/** A combat event, or one of a game's own. */
export interface GameEvent {
  type: string;
}

const TYPES = new Set(["action", "damage", "status", "roll", "crit", "heal", "blocked", "death", "end"]);

/** Null for an event of the game's own. */
export const asCombat = (event: GameEvent): CombatEvent | null =>
  TYPES.has(event.type) ? (event as CombatEvent) : null;

/** How a draft could turn out for one unit. */
export interface Outcome {
  hp: { low: number; mean: number; high: number };
  shield: { low: number; mean: number; high: number };
  dies: number;
  gains: { status: string; chance: number }[];
}
