// Generated from the Python wire types by `make types`. Don't edit.

import type { Blocked, Cause, Crit, Damaged, Died, Ended, FieldChanged, FieldHolding, Halted, Healed, Holding, Intercepted, OwnRules, PoolChanged, Rolled, StatusChanged } from "../../combat/wire";
export type { Blocked, Cause, Crit, Damaged, Died, Ended, FieldChanged, FieldHolding, Halted, Healed, Holding, Intercepted, OwnRules, PoolChanged, Rolled, StatusChanged };

import type { Portrait, Staging } from "../../stage/wire";
export type { Portrait, Staging };

/** `floor` and `area` count from 1. `rooms` leaves out those not yet revealed. By `stage`, the commands that carry a run on are: move: `move right|down`. fight: `roll`, or a combat skill. strike: `crit DIE`, `feat DIE xp|hp`, `strike`. event: `roll`. outcome: `shift -1|1`, `accept`. offer: `choose OFFER`, `leave`. shop: `buy WARE`, `sell WARE`, `leave`. exit: `descend`. Beside those: `use ITEM`, `drop ITEM`, `skill SKILL [ITEM]`, `peek ROOM` while `peeks` are left, and `abandon`, which is always open and never listed. While a consumable is `found` with no room for it, the run waits for `swap ITEM` or `pass`. `outcome` is the row that `accept` would bring, if any. */
export interface DungeonView {
  field?: FieldHolding[] | null;
  stage: "move" | "fight" | "strike" | "event" | "outcome" | "offer" | "shop" | "exit" | "over";
  floor: number;
  area: number;
  at: number;
  rooms: RoomView[];
  hero: HeroView;
  foe: FoeView | null;
  throw: ThrowView | null;
  outcome: string | null;
  forecasts: RoomForecast[];
  found: string | null;
  peeks: number;
  barred: Barred[];
  totals: Totals;
  ending: Ending | null;
}

/** `at` counts 0 to 8 along the rows. `event` is None for an empty exit. */
export interface RoomView {
  at: number;
  event: string | null;
  state: "revealed" | "entered" | "cleared" | "evaded";
}

/** Unit 0. `level` counts from 1, and `dice` is how many the next roll will have. */
export interface HeroView {
  stats?: Record<string, number> | null;
  hp: number;
  max_hp: number;
  statuses: Holding[];
  character: string;
  armor: number;
  xp: number;
  level: number;
  dice: number;
  supply: number;
  currency: number;
  bag: string[];
  skills: SkillView[];
  blind: boolean;
}

/** One that is limited has `uses` left. */
export interface SkillView {
  id: string;
  ready: boolean;
  uses?: number | null;
}

/** Unit 1. `phase` counts from 1. */
export interface FoeView {
  stats?: Record<string, number> | null;
  hp: number;
  max_hp: number;
  statuses: Holding[];
  enemy: string;
  attack: number;
  phase: number;
  phases: number;
}

/** The dice on the table. `shift` is added to every character die. In a fight, `total` is the dice times `factor`, and `answer` and `threat` are what the event die means: the enemy's attack, and the HP that it would take. In a check, `passed` is set. */
export interface ThrowView {
  dice: DieView[];
  event: number;
  extras: StatusDie[];
  shift: number;
  factor: number;
  total: number;
  answer: "miss" | "hit" | "pierce" | "stunned" | null;
  threat: number;
  passed: boolean | null;
}

/** `faces` are as rolled: the first, then one for each crit reroll. `value` is what the die is worth. `mark` is for its last face: in a fight miss, hit or crit; in a check passed or failed. */
export interface DieView {
  faces: number[];
  value: number;
  mark: "miss" | "hit" | "crit" | "passed" | "failed";
  feat_used: boolean;
}

/** A debuff's own die. A face of 0 does nothing. */
export interface StatusDie {
  status: string;
  face: number;
}

/** The odds of a revealed room's event, as the hero is now. */
export interface RoomForecast {
  at: number;
  odds: Odds;
}

/** An event's odds before any shift of the event die. `passing` is None if there is no check. */
export interface Odds {
  passing: number | null;
  outcomes: OutcomeOdds[];
}

export interface OutcomeOdds {
  outcome: string;
  chance: number;
}

/** A command that the screen would offer, and the code of the reason that it can't be sent now. */
export interface Barred {
  verb: string;
  args: (number | string)[];
  reason: string;
}

/** `best_hit` is the most damage in one blow. */
export interface Totals {
  kills: number;
  bosses: number;
  rooms: number;
  xp: number;
  currency: number;
  best_hit: number;
}

/** `cause` is the row that killed the hero, or the table "rules" with the id "hunger" or "abandon". */
export interface Ending {
  won: boolean;
  cause: Cause | null;
}

/** A new area is dealt face down, and the hero stands at room 0. Both numbers count from 1. */
export interface Entered {
  type: "area";
  floor: number;
  area: number;
}

export interface Revealed {
  type: "reveal";
  at: number;
  event: string;
}

export interface Moved {
  type: "move";
  at: number;
}

export interface Cleared {
  type: "cleared";
  at: number;
  evaded: boolean;
}

/** An enemy steps up, or a boss's next phase does. */
export interface Met {
  type: "foe";
  foe: FoeView;
}

/** The dice as they lie once the debuffs' dice have acted. What those did to HP follows. */
export interface Thrown {
  type: "throw";
  throw: ThrowView;
}

export interface Rerolled {
  type: "reroll";
  die: number;
  why: "crit" | "feat";
  throw: ThrowView;
}

/** The event die is turned to `face`. */
export interface Shifted {
  type: "shift";
  face: number;
}

/** An outcome comes true, or with None nothing happens. Its results follow. */
export interface Resolved {
  type: "outcome";
  outcome: string | null;
}

/** The hero attacks with the dice. Unless `total` is 0, damage follows. */
export interface Struck {
  type: "strike";
  total: number;
}

/** The enemy's attack. After a hit or a pierce, damage follows, even if armour leaves none. */
export interface Answered {
  type: "answer";
  enemy: string;
  answer: "miss" | "hit" | "pierce" | "stunned";
}

/** A row of `skills`, `consumables`, `offers` or `wares` takes effect. Its results follow. */
export interface Used {
  type: "use";
  table: string;
  id: string;
}

export interface Sold {
  type: "sale";
  ware: string;
}

/** `value` is what the hero now has. HP has the damage and heal events instead. */
export interface ResourceChanged {
  type: "resource";
  resource: "max_hp" | "armor" | "xp" | "supply" | "currency";
  change: number;
  value: number;
  cause: Cause;
}

export interface Levelled {
  type: "level";
  level: number;
  dice: number;
  up: boolean;
}

/** `offered` means that there is no room for it. `bag` is what the hero now holds. */
export interface BagChanged {
  type: "bag";
  consumable: string;
  how: "taken" | "offered" | "passed" | "used" | "dropped" | "lost";
  bag: string[];
}

export interface Refreshed {
  type: "refresh";
  skill: string;
}

export type DungeonEvent = Entered | Revealed | Moved | Cleared | Met | Thrown | Rerolled | Shifted | Resolved | Struck | Answered | Used | Sold | ResourceChanged | Levelled | BagChanged | Refreshed | Crit | Damaged | Healed | Died | Rolled | StatusChanged | FieldChanged | PoolChanged | Intercepted | Blocked | Halted | Ended;

/** The first theme is the default. Timelines are under TABLE.ID, for characters, skills, consumables and enemies. */
export interface DungeonCodex {
  themes: ThemeEntry[];
  rules: RuleFacts;
  staging: Staging;
}

/** `resources` are hp, max_hp, armor, xp, supply and currency. `types` are the eight event types. `terms` are the words floor, area, room, exit, consumable, feat and hunger, and `marks` the faces of hidden (a card's back) and exit. `props` are attack, character_die and event_die. `sentences` are those of the screens that the pack rewrites. */
export interface ThemeEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  image: string | null;
  lore: string;
  music: "dirge" | "pulse";
  own: OwnRules;
  terms: Record<string, string>;
  sentences: Record<string, string>;
  props: Record<string, Prop>;
  marks: Face[];
  resources: Face[];
  types: Face[];
  floors: FloorEntry[];
  characters: CharacterEntry[];
  skills: SkillEntry[];
  consumables: ConsumableEntry[];
  statuses: StatusFace[];
  passives: Face[];
  enemies: EnemyEntry[];
  events: EventEntry[];
  offers: OfferEntry[];
  wares: WareEntry[];
}

/** A picture with no name. */
export interface Prop {
  icon: string;
  color: string;
  image: string | null;
}

/** How a row looks and reads. `image` is a key of `staging.images`, drawn in place of the icon. `lore` is flavour, and may be empty. `text` is what the row does, written from its cells. */
export interface Face {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  image: string | null;
  lore: string;
}

/** `boss` is an event. */
export interface FloorEntry {
  id: string;
  name: string;
  lore: string;
  areas: number;
  boss: string;
  backdrop: BackdropEntry;
}

export interface BackdropEntry {
  scenery: "crypt" | "cavern" | "forge" | "sanctum" | "dock" | "garden" | "reactor" | "bridge";
  sky: string;
  glow: string;
  land: string;
  image: string | null;
}

export interface CharacterEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  image: string | null;
  lore: string;
  hp: number;
  max_hp: number;
  armor: number;
  supply: number;
  currency: number;
  bag: string[];
  skills: string[];
  passives: string[];
}

/** A skill with `picks` is sent with one of those consumables. */
export interface SkillEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  image: string | null;
  lore: string;
  kind: "combat" | "explore";
  picks: string[];
}

export interface ConsumableEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  image: string | null;
  lore: string;
  timing: "combat" | "any" | "check";
}

/** `faces` are those of the die that it adds, if it adds one. */
export interface StatusFace {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  image: string | null;
  lore: string;
  harmful: boolean;
  faces: number[];
  portrait: string | null;
}

/** `floors` has an item for each floor, None where it has no values. `abilities` are passives. */
export interface EnemyEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  image: string | null;
  lore: string;
  floors: (FloorValues | null)[];
  abilities: string[];
}

/** With the floor's difficulty applied. */
export interface FloorValues {
  hp: number;
  damage: number;
  xp: number;
  currency: number;
}

/** `enemies` has one for each phase. `price` buys +1 on a random event's die, unless it is None. */
export interface EventEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  image: string | null;
  lore: string;
  type: "event_combat" | "event_boss" | "event_check_reward" | "event_check_risk" | "event_random" | "event_convert" | "event_shop" | "event_rest";
  enemies: string[];
  outcomes: OutcomeEntry[];
  offers: string[];
  wares: string[];
  price: number | null;
}

/** `tone` says whether it helps, harms, does both or does nothing. */
export interface OutcomeEntry {
  id: string;
  check: "passed" | "failed" | "always";
  faces: number[];
  text: string;
  tone: "good" | "bad" | "mixed" | "none";
}

/** `cost` is empty if it is free. */
export interface OfferEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  image: string | null;
  lore: string;
  cost: string;
}

export interface WareEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  image: string | null;
  lore: string;
  price: number;
  resale: number | null;
}

/** The pack's numbers, for the rules page. They are named as in the settings table. */
export interface RuleFacts {
  levels: LevelEntry[];
  character_die: number[];
  event_die: number[];
  misses_to: number;
  passes_from: number;
  crits_from: number;
  enemy_misses_to: number;
  enemy_pierces_from: number;
  feat_xp: number;
  feat_hp: number;
  upkeep: number;
  hunger: number;
  shortfall: number;
  bag: number;
  max_armor: number;
  max_supply: number;
  overflow: number;
}

export interface LevelEntry {
  xp: number;
  dice: number;
}

/** The career. `choose CHARACTER` sets who makes the next run. `runs` are newest first. `fresh` lists the characters that the newest run unlocked. */
export interface RecordsView {
  chosen: string;
  characters: Standing[];
  runs: RunRecord[];
  wins: number;
  bests: Bests;
  fresh: string[];
}

/** A character is unlocked once `progress` reaches `goal` of its `deed`, or at once if it has none. */
export interface Standing {
  character: string;
  unlocked: boolean;
  deed: "runs" | "wins" | "kills" | "bosses" | "floor" | "xp" | "currency" | null;
  progress: number;
  goal: number;
  runs: number;
  wins: number;
}

/** `finished` is in Unix seconds. `seeded` marks a run from a typed seed. */
export interface RunRecord {
  character: string;
  ending: Ending;
  floor: number;
  area: number;
  level: number;
  totals: Totals;
  seconds: number;
  finished: number;
  seed: string;
  seeded: boolean;
}

/** `fastest_win` is in seconds. */
export interface Bests {
  fastest_win: number | null;
  best_hit: number;
  kills: number;
  currency: number;
  floor: number;
  area: number;
}
