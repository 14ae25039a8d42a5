// Generated from the Python wire types by `make types`. Don't edit.

import type { Acted, Blocked, Crit, Damaged, Died, Ended, FieldChanged, FieldHolding, Forecast, Halted, Healed, Holding, Intercepted, OwnRules, PoolChanged, Rolled, StatusChanged, StatusEntry } from "../../combat/wire";
export type { Acted, Blocked, Crit, Damaged, Died, Ended, FieldChanged, FieldHolding, Forecast, Halted, Healed, Holding, Intercepted, OwnRules, PoolChanged, Rolled, StatusChanged, StatusEntry };

import type { Portrait, Staging } from "../../stage/wire";
export type { Portrait, Staging };

/** `orders` and `decision` are the viewing seat's own. `side` is whose round it is. */
export interface ShipsView {
  field?: FieldHolding[] | null;
  mode: string;
  stage: "shop" | "battle" | "over";
  round: number;
  last_round: number;
  side: number;
  ships: ShipView[];
  orders: OrderView[];
  decision: Decision | null;
  shops: ShopView[];
  for_sale: string[];
}

/** `kind` is a row of the ships table. The command `use N` picks `abilities[N]`. */
export interface ShipView {
  stats?: Record<string, number> | null;
  hp: number;
  max_hp: number;
  statuses: Holding[];
  side: number;
  shield: number;
  ship: number;
  kind: string;
  alive: boolean;
  abilities: AbilityView[];
}

/** `wait` is the turns of cooldown left. A dormant ability's `when` condition is false just now. One that is limited has `uses` left. */
export interface AbilityView {
  id: string;
  state: "ready" | "cooling" | "ordered" | "dormant" | "disabled" | "spent" | "unaffordable";
  wait: number;
  uses?: number | null;
}

/** An order not yet resolved. With no ability it is a rest. */
export interface OrderView {
  ship: number;
  ability: string | null;
  targets: number[];
}

/** What the seat is asked: an action for one of a ship's slots, or a target for the last order. */
export interface Decision {
  ship: number;
  slot: number;
  targets_wanted: number;
}

/** One side's shopping. What it has bought, and so what it has left, only that seat sees. */
export interface ShopView {
  budget: number;
  money: number | null;
  bought: string[] | null;
  ready: boolean;
}

/** Both sides have finished shopping. */
export interface Deployed {
  type: "deploy";
  fleets: string[][];
}

/** All of a side's orders are in, and what follows resolves them. */
export interface RoundBegan {
  type: "round";
  round: number;
  side: number;
}

export interface Rested {
  type: "rest";
  unit: number;
}

/** What follows comes from statuses and passives. `stunned` lists the ships that sat the round out. */
export interface UpkeepBegan {
  type: "upkeep";
  side: number;
  stunned: number[];
}

export interface Dodged {
  type: "dodge";
  unit: number;
  attacker: number;
  chance: number;
}

/** An ability did nothing at all to or for `target`: a torpedo that failed its roll, say. */
export interface Missed {
  type: "miss";
  unit: number;
  ability: string;
  target: number;
}

export interface Disabled {
  type: "disabled";
  unit: number;
  ability: string;
}

export type ShipsEvent = Deployed | RoundBegan | Rested | UpkeepBegan | Dodged | Missed | Disabled | Acted | Crit | Damaged | Healed | Died | Rolled | StatusChanged | FieldChanged | PoolChanged | Intercepted | Blocked | Halted | Ended;

export interface ShipsCodex {
  ships: ShipEntry[];
  abilities: AbilityEntry[];
  statuses: StatusEntry[];
  passives: StatusEntry[];
  own: OwnRules;
  modes: ModeFacts;
  staging: Staging;
}

export interface ShipEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  cost: number;
  boss: boolean;
  hp: string;
  slots: number;
  start: string;
  abilities: string[];
  passives: string[];
}

export interface AbilityEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  notes: string[];
  statuses: string[];
  phase: "cannon" | "attack" | "support";
  aims_at: "enemy" | "ally" | "none";
  targets: number;
}

/** The numbers that mode set-up shows. Shares are fractions. */
export interface ModeFacts {
  first_fleet: string[];
  second_fleet: string[];
  money: number;
  min_money: number;
  max_money: number;
  max_fleet: number;
  first_share: number;
  boss_share: number;
  rounds: number;
}
