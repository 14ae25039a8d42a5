// Generated from the Python wire types by `make types`. Don't edit.

import type { Acted, BackdropEntry, Blocked, Crit, Damaged, Died, Ended, FieldChanged, FieldHolding, Forecast, Halted, Healed, Holding, Intercepted, LimitsChanged, MpChanged, OrderFixed, OwnRules, PoolChanged, Rolled, RoundBegan, Shrugged, SkillView, StatusChanged, StatusEntry, TurnBegan } from "../../combat/wire";
export type { Acted, BackdropEntry, Blocked, Crit, Damaged, Died, Ended, FieldChanged, FieldHolding, Forecast, Halted, Healed, Holding, Intercepted, LimitsChanged, MpChanged, OrderFixed, OwnRules, PoolChanged, Rolled, RoundBegan, Shrugged, SkillView, StatusChanged, StatusEntry, TurnBegan };

import type { Portrait, Staging } from "../../stage/wire";
export type { Portrait, Staging };

/** `battle` is None in a skirmish. `order` leaves out the fallen. `aims` are the seat's own. */
export interface PartyView {
  field?: FieldHolding[] | null;
  battle: string | null;
  backdrop: string;
  round: number;
  last_round: number;
  fighters: FighterView[];
  order: number[];
  actor: number | null;
  aims: Aim[];
  reward: Reward | null;
}

/** `real` is `base` with every buff. `due` is true until it has had this round's turn. */
export interface FighterView {
  stats?: Record<string, number> | null;
  hp: number;
  max_hp: number;
  statuses: Holding[];
  side: number;
  shield: number;
  unit: number;
  slot: number;
  character: string;
  factor: number;
  level: number;
  mp: number;
  max_mp: number;
  alive: boolean;
  due: boolean;
  helpless: boolean;
  covered: boolean;
  base: Stats;
  real: Stats;
  skills: SkillView[];
}

export interface Stats {
  hp: number;
  mp: number;
  attack: number;
  defense: number;
  speed: number;
}

/** A move open to the actor: the command `use SKILL TARGET`, or with no target `use SKILL`. */
export interface Aim {
  skill: number;
  target: number | null;
  area: number[];
  partners: number[];
}

/** What a won battle gives each of the party, the fallen included. It may be 0 XP. */
export interface Reward {
  xp: number;
  party: Growth[];
}

export interface Growth {
  before: Member;
  after: Member;
}

/** A character outside a battle. Of the `level_span` XP to its next level it has `level_xp`. `level_span` is 0 at the highest level. */
export interface Member {
  slot: number;
  character: string;
  factor: number;
  level: number;
  xp: number;
  level_xp: number;
  level_span: number;
  stats: Stats;
  skills: string[];
}

export type PartyEvent = OrderFixed | TurnBegan | Shrugged | MpChanged | LimitsChanged | RoundBegan | Acted | Crit | Damaged | Healed | Died | Rolled | StatusChanged | FieldChanged | PoolChanged | Intercepted | Blocked | Halted | Ended;

/** `story` has each spoken line by id. `damage` is the damage formula in words. */
export interface PartyCodex {
  characters: CharacterEntry[];
  skills: SkillEntry[];
  statuses: StatusEntry[];
  passives: StatusEntry[];
  own: OwnRules;
  backdrops: BackdropEntry[];
  battles: BattleEntry[];
  story: Record<string, string>;
  damage: string;
  skirmish: SkirmishFacts;
  staging: Staging;
}

/** `stats` are at level 1. `skills` has its own and its joint skills, without the basic ones. */
export interface CharacterEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  role: string;
  stats: Stats;
  skills: string[];
  passives: string[];
}

export interface SkillEntry {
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
  level: number;
  basic: boolean;
  casters: string[];
}

/** A formation is eight strings: "", "id" or "id@factor". */
export interface BattleEntry {
  id: string;
  title: string;
  backdrop: string;
  party: string[];
  enemy: string[];
}

export interface SkirmishFacts {
  first: string[];
  second: string[];
  level: number;
  max_level: number;
  max_factor: number;
}

/** At a "scene" line the commands are `next` and `skip`; at a "battle" line, start the match. `swap A B` exchanges two of the party's slots whenever there is an `encounter` ahead. */
export interface CampaignView {
  stage: "scene" | "battle" | "finished";
  line: string | null;
  speaker: string | null;
  backdrop: string;
  encounter: Encounter | null;
  battles: number;
  begun: boolean;
  defeats: number;
}

/** The next battle. `number` counts the story's battles from 1. */
export interface Encounter {
  battle: string;
  number: number;
  xp: number;
  party: Member[];
  enemy: Member[];
}
