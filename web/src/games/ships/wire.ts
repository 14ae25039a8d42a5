// Generated from the Python wire types by `make types`. Don't edit.

/** `orders` and `decision` are the viewing seat's own. `side` is whose round it is. */
export interface ShipsView {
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
  ship: number;
  side: number;
  kind: string;
  hp: number;
  max_hp: number;
  shield: number;
  alive: boolean;
  statuses: Holding[];
  abilities: AbilityView[];
}

export interface Holding {
  status: string;
  stacks: number;
}

/** `wait` is the turns of cooldown left. A dormant ability's `when` condition is false just now. */
export interface AbilityView {
  id: string;
  state: "ready" | "cooling" | "ordered" | "dormant" | "disabled" | "spent";
  wait: number;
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

/** A unit uses an ability, with any `partners` who cast it too. Its results follow. */
export interface Acted {
  type: "action";
  unit: number;
  ability: string;
  targets: number[];
  partners: number[];
}

/** A `chance` in a cell was rolled. */
export interface Rolled {
  type: "roll";
  unit: number;
  chance: number;
  passed: boolean;
  cause: Cause;
}

/** The row that is acting and, if the game did more than the row says, `how`. Ships uses "splash", "reflect", "lifesteal" and "fade". */
export interface Cause {
  table: string;
  id: string;
  how: string | null;
}

export interface Crit {
  type: "crit";
  unit: number;
  factor: number;
  cause: Cause;
}

/** Of `amount`, `absorbed` came off a shield and `lost` off the HP. `hp` and `shield` are what is left. */
export interface Damaged {
  type: "damage";
  unit: number;
  attacker: number | null;
  amount: number;
  absorbed: number;
  lost: number;
  hp: number;
  shield: number;
  cause: Cause;
}

/** `amount` is what was restored, so it is 0 for a unit at full HP. */
export interface Healed {
  type: "heal";
  unit: number;
  amount: number;
  hp: number;
  cause: Cause;
}

/** `change` stacks were gained or lost. `statuses` and `shield` are what the unit now has. */
export interface StatusChanged {
  type: "status";
  unit: number;
  status: string;
  change: number;
  statuses: Holding[];
  shield: number;
  cause: Cause;
}

/** A status or passive, `by`, kept a status off. */
export interface Blocked {
  type: "blocked";
  unit: number;
  status: string;
  by: Cause;
}

export interface Died {
  type: "death";
  unit: number;
  cause: Cause;
}

export interface Ended {
  type: "end";
  winner: number | null;
  rounds: number;
}

export type ShipsEvent = Deployed | RoundBegan | Rested | UpkeepBegan | Dodged | Missed | Disabled | Acted | Rolled | Crit | Damaged | Healed | StatusChanged | Blocked | Died | Ended;

/** How a draft could turn out, for each unit that could change. When there are too many ways for it to go, they are sampled and `exact` is false. */
export interface Forecast {
  units: UnitOutcome[];
  exact: boolean;
}

export interface UnitOutcome {
  unit: number;
  hp: Spread;
  shield: Spread;
  dies: number;
  gains: StatusOdds[];
}

export interface Spread {
  low: number;
  mean: number;
  high: number;
}

/** The chance that the unit ends up with more of this status than it has now. */
export interface StatusOdds {
  status: string;
  chance: number;
}

export interface ShipsCodex {
  ships: ShipEntry[];
  abilities: AbilityEntry[];
  statuses: StatusEntry[];
  passives: StatusEntry[];
  modes: ModeFacts;
  staging: Staging;
}

export interface ShipEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  cost: number;
  boss: boolean;
  hp: string;
  slots: number;
  start: string;
  abilities: string[];
  passives: string[];
}

/** `text` is the effect, which mentions `statuses`. `notes` are short facts, such as the cooldown. */
export interface AbilityEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  phase: "cannon" | "attack" | "support";
  aims_at: "enemy" | "ally" | "none";
  targets: number;
  text: string;
  notes: string[];
  statuses: string[];
}

/** A status or a passive. `absorbs` marks a shield. */
export interface StatusEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  harmful: boolean;
  absorbs: boolean;
  text: string;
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

/** `timelines` are by skill id, `images` are data URLs by path, and the rest are rows by id. */
export interface Staging {
  timelines: Record<string, Timeline>;
  anchors: Record<string, Anchor>;
  looks: Record<string, Look>;
  particles: Record<string, Particles>;
  acts: Record<string, Act>;
  sounds: Record<string, number[]>;
  images: Record<string, string>;
}

/** The steps are in order of start. */
export interface Timeline {
  duration: number;
  steps: TimelineStep[];
}

/** `name` is the act, look or image. An effect with no `move` is `at` an anchor, or else on its card. */
export interface TimelineStep {
  table: "cardMove" | "effect";
  id: string;
  name: string | null;
  start: number;
  keyframe: number;
  end: number;
  move: string[] | null;
  at: string | null;
  who: "casters" | "leader" | "partners" | "targets";
  each: boolean;
  spread: number;
  ease: "linear" | "in" | "out" | "smooth" | "back" | "bounce";
  hit: boolean;
  sound: string | null;
  color: string | null;
  scale: number;
  frames: number[] | null;
}

export interface Anchor {
  base: "home" | "target" | "column" | "row" | "centre" | "behind_us" | "behind_enemy" | "enemy_centre" | "our_centre" | "caster";
  across: number;
  forward: number;
  up: number;
}

export interface Look {
  shape: "none" | "orb" | "dart" | "ball" | "crescent" | "arrow" | "shard" | "icon" | "wave" | "beam" | "bolt" | "chain" | "pillar" | "dome" | "slash" | "vortex" | "spikes" | "sigil" | "rays" | "veil";
  icon: string | null;
  color: string | null;
  size: number;
  grow: number;
  count: number;
  scatter: number;
  arc: number;
  weave: number;
  spin: number;
  flap: number;
  facing: number | null;
  tail: number;
  trail: string[];
  burst: string[];
  flash: number;
  ring: number;
  shake: number;
  sound: string | null;
  impact: string | null;
  life: number;
}

export interface Particles {
  shape: "glow" | "spark" | "smoke" | "drop" | "cross" | "shard" | "leaf" | "star" | "bubble" | "icon";
  icon: string | null;
  color: string | null;
  count: number;
  size: number;
  speed: number;
  life: number;
  gravity: number;
  radius: number;
  inward: boolean;
}

export interface Act {
  forward: number[];
  across: number[];
  up: number[];
  tilt: number[];
  scale: number[];
  flash: number[];
  glow: number[];
  opacity: number[];
  period: number | null;
}
