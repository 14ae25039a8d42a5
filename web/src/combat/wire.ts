// Generated from the Python wire types by `make types`. Don't edit.

import type { Staging } from "../stage/wire";
export type { Staging };

/** If the game `is_live`, time is in seconds, and otherwise in rounds. */
export interface Palette {
  sides: SandboxSide[];
  statuses: DescribedEntry[];
  skills: DescribedEntry[];
  settings: SandboxSetting[];
  verbs: SandboxVerb[];
  is_live: boolean;
}

/** With no `units`, the game fills the side itself. */
export interface SandboxSide {
  most: number;
  units: DescribedEntry[];
}

export interface DescribedEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  text: string;
}

/** A column that the game adds to a test. It holds one of the `choices`, or with none a number. */
export interface SandboxSetting {
  column: string;
  description: string;
  default: string;
  choices: DescribedEntry[];
}

/** A word that the game adds to a test. It takes these `numbers`, and then a unit. */
export interface SandboxVerb {
  name: string;
  description: string;
  numbers: string[];
}

/** `row` is a test of what happened. With a `problem`, the cards are as that left them. */
export interface SandboxScene {
  problem: string;
  cards: SandboxCard[];
  log: Reason[];
  draws: Draw[];
  row: Record<string, string>;
}

/** `selector` is what a test calls the unit, such as ally(2). Any HP is the first of its `gauges`. */
export interface SandboxCard {
  selector: string;
  side: number;
  entry: DescribedEntry;
  alive: boolean;
  gauges: Gauge[];
  statuses: Holding[];
  skills: SandboxSkill[];
}

/** A number on a card. `fact` is what follows the dot in a cell. One of the kind `fact` can't be set. */
export interface Gauge {
  fact: string;
  name: string;
  kind: "pool" | "stat" | "fact";
  value: number;
  max: number | null;
  color: string;
}

/** A status that keeps its time apart from its stacks has the turns or seconds that it `lasts`. */
export interface Holding {
  status: string;
  stacks: number;
  lasts?: number | null;
}

/** `id` is as `play` takes it, and `aims` are the cards that it could be used on now. */
export interface SandboxSkill {
  id: string;
  aims: string[];
}

/** One line of an explanation: what something is, what it came to, and the `steps` that led there. */
export interface Reason {
  label: string;
  value: number | null;
  steps: Reason[];
}

/** A chance or a roll as it fell, and how else it could have. `odds` is such as 30%, or blank. */
export interface Draw {
  odds: string;
  outcome: string;
  choices: string[];
}

/** A unit uses an ability, with any `partners` who cast it too. Its results follow. */
export interface Acted {
  type: "action";
  unit: number;
  ability: string;
  targets: number[];
  partners: number[];
}

export interface Crit {
  type: "crit";
  unit: number;
  factor: number;
  cause: Cause;
}

/** The row that is acting and, if the game did more than the row says, `how`. Ships uses "splash", "reflect", "lifesteal" and "fade". */
export interface Cause {
  table: string;
  id: string;
  how: string | null;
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

export interface Died {
  type: "death";
  unit: number;
  cause: Cause;
}

/** A `chance` in a cell was rolled. */
export interface Rolled {
  type: "roll";
  unit: number;
  chance: number;
  passed: boolean;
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

/** A status of a `side`, or of the whole field, gained or lost stacks. `field` has all such statuses. */
export interface FieldChanged {
  type: "field";
  side: number | null;
  status: string;
  change: number;
  field: FieldHolding[];
  cause: Cause;
}

/** A status of one `side`, or with None of the whole field. */
export interface FieldHolding {
  status: string;
  stacks: number;
  lasts?: number | null;
  side: number | null;
}

/** One of the pack's own pools now holds `amount` of its `max`. It may be one that a side shares. */
export interface PoolChanged {
  type: "pool";
  unit: number;
  pool: string;
  change: number;
  amount: number;
  max: number;
  cause: Cause;
}

/** What was about to happen to a unit, its `trigger`, was sent `to` another, or with None was stopped. */
export interface Intercepted {
  type: "intercept";
  unit: number;
  trigger: string;
  to: number | null;
  cause: Cause;
}

/** A status or passive, `by`, kept a status off. */
export interface Blocked {
  type: "blocked";
  unit: number;
  status: string;
  by: Cause;
}

/** A limit cut short what these `rows` were doing: an action's steps, a unit's statuses and so on. */
export interface Halted {
  type: "halted";
  limit: "steps" | "depth" | "looks" | "statuses" | "amount";
  most: number;
  rows: Cause[];
}

export interface Ended {
  type: "end";
  winner: number | null;
  rounds: number;
}

export type CombatEvent = Acted | Crit | Damaged | Healed | Died | Rolled | StatusChanged | FieldChanged | PoolChanged | Intercepted | Blocked | Halted | Ended;

/** A status that is drawn as a bar, which `full` stacks fill, in place of a chip. */
export interface Meter {
  status: string;
  full: number;
}

/** `kind` is the id of its entry in the codex. */
export interface Card {
  stats?: Record<string, number> | null;
  hp: number;
  max_hp: number;
  statuses: Holding[];
  side: number;
  shield: number;
  kind: string;
  alive: boolean;
  meters: Meter[];
}

/** A unit's use of a skill on an `area`. `target` is the card to pick, if the skill is aimed. */
export interface Move {
  unit: number;
  skill: string;
  target: number | null;
  area: number[];
}

/** A unit's number is its place in `units`. `moves` has what each of the seat's choices does, in order. */
export interface BattleView {
  field?: FieldHolding[] | null;
  round: number;
  last_round: number;
  units: Card[];
  moves: Move[];
}

/** `skills` has all that its row names, whether or not a player can choose them. */
export interface UnitEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  text: string;
  hp: number;
  notes: string[];
  skills: string[];
  passives: string[];
}

export interface BattleSkill {
  id: string;
  name: string;
  icon: string;
  color: string;
  text: string;
  notes: string[];
  statuses: string[];
  targets: "enemy" | "enemies" | "ally" | "allies" | "self";
}

/** `rules` says how to play. */
export interface BattleCodex {
  title: string;
  rules: string;
  units: UnitEntry[];
  skills: BattleSkill[];
  statuses: StatusEntry[];
  passives: StatusEntry[];
  own: OwnRules;
  staging: Staging;
}

/** A status or a passive. `absorbs` marks a shield. Its carrier is shown with any `portrait` icon. */
export interface StatusEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  text: string;
  harmful: boolean;
  absorbs: boolean;
  portrait: string | null;
}

/** What a pack declares. `rules` are the passives that everyone has. `notes` are short facts from the pack's own columns, and `gear` is what a unit carries. They and the `costs` of skills are by TABLE.ID. */
export interface OwnRules {
  stats: StatEntry[];
  rules: string[];
  notes: Record<string, string[]>;
  gear: Record<string, DescribedEntry[]>;
  costs: Record<string, Price[]>;
}

/** One of the pack's own stats or pools. A `shared` pool is the same for a whole side. */
export interface StatEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  text: string;
  shown: "bar" | "chip" | "tooltip";
  pool: boolean;
  shared: boolean;
}

/** What a skill takes from one pool. */
export interface Price {
  id: string;
  name: string;
  icon: string;
  color: string;
  amount: number;
}

/** `round` counts from 1. */
export interface RoundBegan {
  type: "round";
  round: number;
}

export type BattleEvent = Acted | Crit | Damaged | Healed | Died | Rolled | StatusChanged | FieldChanged | PoolChanged | Intercepted | Blocked | Halted | Ended | RoundBegan;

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
