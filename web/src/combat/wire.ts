// Generated from the Python wire types by `make types`. Don't edit.

import type { Portrait, Staging } from "../stage/wire";
export type { Portrait, Staging };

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
  picture?: Portrait | null;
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

/** One of the pack's own pools now holds `amount` of its `max`. It may be one that a side shares. It is also the event of a stat that has gained or lost for good, and then `amount` has no modifiers in it. */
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
  limit: "steps" | "depth" | "looks" | "statuses" | "amount" | "units" | "cards" | "full" | "turns" | "idle";
  most: number;
  rows: Cause[];
}

export interface Ended {
  type: "end";
  winner: number | null;
  rounds: number;
}

export type CombatEvent = Acted | Crit | Damaged | Healed | Died | Rolled | StatusChanged | FieldChanged | PoolChanged | Intercepted | Blocked | Halted | Ended;

/** `wait` is the turns of cooldown left. "partners" means that the other casters can't join. A dormant skill's `when` condition is false just now. One that is limited has `uses` left. */
export interface SkillView {
  id: string;
  state: "ready" | "silenced" | "cooling" | "mp" | "partners" | "dormant" | "spent" | "unaffordable" | "unplayable" | "aimless";
  wait: number;
  uses?: number | null;
}

/** A skill that a unit is to use, with its `target` if it is aimed. */
export interface Plan {
  skill: string;
  target: number | null;
}

/** `kind` is the id of its entry in the codex, and `zone` is None once it has left for good. It is `due` until it has had its turn in this phase. `plan` is its intent, or the seat's own secret choice. `picked` marks the seat's own choice of a replacement. */
export interface BattleUnit {
  stats?: Record<string, number> | null;
  hp: number;
  max_hp: number;
  statuses: Holding[];
  side: number;
  shield: number;
  kind: string;
  alive: boolean;
  zone: string | null;
  slot: number;
  mp: number;
  max_mp: number;
  speed: number;
  due: boolean;
  stunned: boolean;
  picked: boolean;
  plan: Plan | null;
  skills: SkillView[];
}

/** One side's zone of cards. `cards` is None if the seat can't see them, and sorted unless `is_ordered`. */
export interface Pile {
  side: number;
  zone: string;
  count: number;
  cards: string[] | null;
  is_ordered: boolean;
}

/** A unit's use of a skill or a card on an `area`. `target` is the unit to pick, if it is aimed. */
export interface Use {
  unit: number;
  skill: string;
  target: number | null;
  area: number[];
  partners: number[];
}

/** What a rival's shown intent would do just now. An empty draft's `outcomes` lists these. */
export interface Threat {
  unit: number;
  skill: string;
  forecast: Forecast;
}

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

/** A unit's number is its place in `units`. `moves` has what the seat's `use` choices do, in their order. The battle is `asking` for a decision about the units that are `asked`. `order` is that of the turns. */
export interface BattleView {
  field?: FieldHolding[] | null;
  round: number;
  last_round: number;
  phase: string | null;
  asking: "nothing" | "start" | "turn" | "side" | "plan" | "replacement" | "cut_in";
  asked: number[];
  order: number[];
  units: BattleUnit[];
  piles: Pile[];
  moves: Use[];
  run?: RunView | null;
}

/** Between fights, the view's units are the companies, and a rival's is as it came to the stage. `path` has the stages so far, this one last, and `exits` those that could follow. `outcome` is None unless this stage is a fight that is over. `picks` is how many offers a choice still gives. */
export interface RunView {
  kind: "fight" | "scene" | "choice" | "shop" | "rest";
  path: string[];
  exits: string[];
  enemy: string | null;
  wave: number;
  outcome: "first" | "second" | "draw" | null;
  companies: CompanyView[];
  offers: OfferView[];
  picks: number;
}

/** `refunds` is what a shop would pay for each of its units. `done` means that it has left this stage. */
export interface CompanyView {
  lives: number;
  gold: number;
  wins: number;
  cards: string[];
  refunds: number[];
  done: boolean;
}

/** A row of `units`, `skills` or `boons`. Its place among the offers is the number that `take` takes. */
export interface OfferView {
  table: string;
  id: string;
  price: number;
}

/** `rules` says how to play. `sides` has the units or teams of the usual match. */
export interface BattleCodex {
  title: string;
  rules: string;
  sides: string[][];
  basics: string[];
  last_resort: string | null;
  units: UnitEntry[];
  teams: TeamEntry[];
  skills: BattleSkill[];
  zones: ZoneEntry[];
  phases: PhaseEntry[];
  statuses: StatusEntry[];
  passives: StatusEntry[];
  backdrops: BackdropEntry[];
  run: RunEntry;
  own: OwnRules;
  staging: Staging;
}

/** `text` is its lore and what its own cells do. `cards` has how many it brings of each. `stats` has its cells in the pack's own stats. */
export interface UnitEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  hp: number;
  mp: number;
  speed: number;
  stats: Record<string, number>;
  notes: string[];
  skills: string[];
  cards: Record<string, number>;
  passives: string[];
  offered: "both" | "first" | "second" | "no";
}

export interface TeamEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  units: string[];
  offered: "both" | "first" | "second" | "no";
}

export interface BattleSkill {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  notes: string[];
  statuses: string[];
  targets: "one" | "row" | "column" | "all" | "self" | "ally" | "allies";
  mp: number;
  cooldown: number;
}

/** The first is the field, with this many `columns`. A `size` of None is no limit. */
export interface ZoneEntry {
  id: string;
  name: string;
  icon: string;
  holds: "units" | "cards";
  size: number | null;
  columns: number;
  closes: boolean;
  seen: "everyone" | "owner" | "nobody";
  is_hand: boolean;
}

/** `side` is None if both take part. */
export interface PhaseEntry {
  id: string;
  name: string;
  text: string;
  turns: "none" | "speed" | "timeline" | "secret" | "side" | "intents" | "replace";
  side: number | null;
}

/** A status or a passive. `absorbs` marks a shield. Its carrier is shown with any `portrait` icon. */
export interface StatusEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  harmful: boolean;
  absorbs: boolean;
  portrait: string | null;
}

/** `image` and `music` are paths, which the staging lacks if their files are missing. */
export interface BackdropEntry {
  id: string;
  name: string;
  scenery: "yard" | "meadow" | "forest" | "ruins" | "hall" | "peaks" | "cave" | "nursery" | "ring";
  sky: string;
  glow: string;
  land: string;
  image: string | null;
  music: string | null;
}

/** With no `stages`, the pack has no run. `company` begins one, and `room` is the most units in it. */
export interface RunEntry {
  stages: StageEntry[];
  boons: BoonEntry[];
  company: string[];
  room: number;
  lives: number;
  versus: boolean;
}

/** `text` is what is said there, and `effect` what it does. `next` has the stages that can follow. */
export interface StageEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  kind: "fight" | "scene" | "choice" | "shop" | "rest";
  speaker: string | null;
  backdrop: string | null;
  effect: string;
  enemies: string[];
  waves: string[];
  gold: number;
  reroll: number | null;
  next: string[];
}

export interface BoonEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  aimed: boolean;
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
  picture?: Portrait | null;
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
  picture?: Portrait | null;
  amount: number;
}

export interface OrderFixed {
  type: "order";
  units: number[];
}

/** `skipped_by` is the status or passive that takes the turn away, if one does. */
export interface TurnBegan {
  type: "turn";
  unit: number;
  skipped_by: Cause | null;
}

/** The unit is immune, so a skill does nothing to it. */
export interface Shrugged {
  type: "immune";
  unit: number;
  by: Cause;
}

/** A skill's cost has the `how` "cost". */
export interface MpChanged {
  type: "mp";
  unit: number;
  change: number;
  mp: number;
  cause: Cause;
}

/** A status has changed a unit's maximum HP or MP. What was above a new maximum is lost. */
export interface LimitsChanged {
  type: "limits";
  unit: number;
  hp: number;
  max_hp: number;
  mp: number;
  max_mp: number;
}

/** A new unit of a `kind` is about to be moved into a zone. Its number is the next that was free. */
export interface Summoned {
  type: "summon";
  unit: number;
  side: number;
  kind: string;
  hp: number;
  mp: number;
  stats: Record<string, number>;
  cause: Cause;
}

/** A unit is now in a `slot` of a `zone`, from 0, or with None in no zone. In a zone that closes up, the others shift to fill its old place and to make room. */
export interface Moved {
  type: "move";
  unit: number;
  zone: string | null;
  slot: number;
  cause: Cause;
}

export interface Revived {
  type: "revive";
  unit: number;
  hp: number;
  cause: Cause;
}

/** `card` is a skill's id, or None for a seat that can't see it. A card has no `source` if it is new or has just been played, and goes `to` nowhere while it is played. */
export interface CardMoved {
  type: "card";
  card: string | null;
  source: Spot | null;
  to: Spot | null;
  cause: Cause;
}

export interface Spot {
  side: number;
  zone: string;
}

export interface Shuffled {
  type: "shuffle";
  side: number;
  zone: string;
  cause: Cause;
}

/** A zone was full, so a move to it did not happen. */
export interface NoRoom {
  type: "full";
  side: number;
  zone: string;
  cause: Cause;
}

/** The second side's next group is about to be summoned. The one that began the battle is wave 1. */
export interface WaveBegan {
  type: "wave";
  wave: number;
}

/** A unit shows the skill that it will use next, and at whom if that is aimed. */
export interface Intended {
  type: "intent";
  unit: number;
  skill: string;
  target: number | null;
}

/** `round` counts from 1. */
export interface RoundBegan {
  type: "round";
  round: number;
}

/** The view's units and piles are new. */
export interface StageBegan {
  type: "stage";
  stage: string;
}

export interface FightEnded {
  type: "fought";
  winner: number | null;
  rounds: number;
}

/** A side took a row, or sold a unit, and its gold changed. A rival is not told. */
export interface Traded {
  type: "trade";
  side: number;
  verb: "take" | "sell";
  table: string;
  id: string;
  gold: number;
}

export type BattleEvent = OrderFixed | TurnBegan | Shrugged | MpChanged | LimitsChanged | Summoned | Moved | Revived | CardMoved | Shuffled | NoRoom | WaveBegan | Intended | RoundBegan | Acted | Crit | Damaged | Healed | Died | Rolled | StatusChanged | FieldChanged | PoolChanged | Intercepted | Blocked | Halted | Ended | StageBegan | FightEnded | Traded;
