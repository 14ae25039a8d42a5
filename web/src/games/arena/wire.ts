// Generated from the Python wire types by `make types`. Don't edit.

import type { Blocked, Crit, Damaged, Died, Ended, FieldChanged, FieldHolding, Halted, Healed, Holding, Intercepted, OwnRules, PoolChanged, Rolled, RoundBegan, StatusChanged, StatusEntry } from "../../combat/wire";
export type { Blocked, Crit, Damaged, Died, Ended, FieldChanged, FieldHolding, Halted, Healed, Holding, Intercepted, OwnRules, PoolChanged, Rolled, RoundBegan, StatusChanged, StatusEntry };

import type { Portrait, Staging } from "../../stage/wire";
export type { Portrait, Staging };

/** `units` and `effects` leave out what is hidden from the seat. The phase lasts `until` that `time`. `time` passes once in every `pace` of the match's ticks. `rounds` has each round's winner, and a side needs `wins` of them. `ring` is its radius, or None in practice. The commands: `pick HERO`, `move DEGREES`, `stop`, `cast KEY X Y` (in whole centimetres), `cast KEY` (at the nearest enemy in sight), `wait` and `resign`; and in practice `reset` and `slow 0|1`. */
export interface ArenaView {
  field?: FieldHolding[] | null;
  practice: boolean;
  map: string;
  phase: "pick" | "ready" | "fight" | "aftermath" | "over";
  time: number;
  until: number;
  pace: number;
  wins: number;
  rounds: (number | null)[];
  ring: number | null;
  scores: Score[];
  units: FighterView[];
  effects: EffectView[];
}

/** A seat. `hero` is None until it has picked. `damage` and `healing` are as of the last round's end. */
export interface Score {
  side: number;
  hero: string | null;
  kills: number;
  deaths: number;
  damage: number;
  healing: number;
}

/** `unit` is a seat, or past the seats a dummy. `dx`, `dy` is the way that it faces. `heading` is the degrees of its `move`, which takes it `stride` a tick. `speed` is in metres a second, before any cast's footwork. A `carried` unit is dashing or being knocked back. Only its own side ever sees one that is `hidden`. */
export interface FighterView {
  stats?: Record<string, number> | null;
  hp: number;
  max_hp: number;
  statuses: Holding[];
  side: number;
  shield: number;
  unit: number;
  hero: string;
  x: number;
  y: number;
  dx: number;
  dy: number;
  heading: number | null;
  stride: number;
  speed: number;
  carried: boolean;
  stunned: boolean;
  silenced: boolean;
  hidden: boolean;
  cast: CastView | null;
  keys: KeyView[];
}

/** `x` and `y` are its aim. */
export interface CastView {
  skill: string;
  began: number;
  keyframe: number;
  ends: number;
  x: number;
  y: number;
}

/** A skill's key; 0 is the basic attack. In a later stage, `skill` is that stage's `until` it lapses. `mark` is the unit that the stage is aimed at. `open` is false while the skill's condition fails, or it can't be paid for. One that is limited has `uses` left. One that holds several casts has `charges` now, and all of them at `full_at`. */
export interface KeyView {
  skill: string;
  ready_at: number;
  until: number | null;
  mark: number | null;
  open: boolean;
  uses?: number | null;
  charges?: number | null;
  full_at?: number | null;
}

/** `serial` is its own for life. It has gone `travelled` of its `reach`, which is 0 if it has no end. An arcing one lands `reach` - `travelled` further along `dx`, `dy`. */
export interface EffectView {
  serial: number;
  effect: string;
  owner: number;
  x: number;
  y: number;
  dx: number;
  dy: number;
  active: boolean;
  born: number;
  expires: number;
  travelled: number;
  reach: number;
}

export interface Picked {
  type: "pick";
  seat: number;
  hero: string;
}

export interface RoundEnded {
  type: "round_end";
  round: number;
  winner: number | null;
}

/** A wind-up starts. */
export interface Began {
  type: "cast";
  unit: number;
  skill: string;
}

/** A cast has reached its keyframe. */
export interface Fired {
  type: "keyframe";
  unit: number;
  skill: string;
}

export interface Interrupted {
  type: "interrupt";
  unit: number;
  skill: string;
}

/** An effect has appeared or been activated. A brief one may never be in a view. */
export interface Spawned {
  type: "spawn";
  serial: number;
  effect: string;
  owner: number;
  x: number;
  y: number;
  dx: number;
  dy: number;
}

/** An effect has hit a unit, which is at `x`, `y`. */
export interface Struck {
  type: "hit";
  unit: number;
  serial: number;
  effect: string;
  owner: number;
  x: number;
  y: number;
}

export interface Gone {
  type: "gone";
  serial: number;
  effect: string;
  owner: number;
  x: number;
  y: number;
  why: "spent" | "arrived" | "blocked" | "expired" | "destroyed";
}

/** A key has become another skill. */
export interface Staged {
  type: "stage";
  unit: number;
  key: number;
  skill: string;
}

export interface Refreshed {
  type: "refresh";
  unit: number;
  key: number;
}

/** `x` and `y` are where it was. */
export interface Blinked {
  type: "blink";
  unit: number;
  x: number;
  y: number;
}

/** A seat's hero has dropped out of its rivals' sight. `x` and `y` are where they last saw it. */
export interface Vanished {
  type: "vanish";
  seat: number;
  x: number;
  y: number;
}

/** Follows a death. `by` is the last rival to have hurt it lately. */
export interface Felled {
  type: "fell";
  unit: number;
  by: number | null;
}

export type ArenaEvent = Picked | RoundEnded | Began | Fired | Interrupted | Spawned | Struck | Gone | Staged | Refreshed | Blinked | Vanished | Felled | RoundBegan | Crit | Damaged | Healed | Died | Rolled | StatusChanged | FieldChanged | PoolChanged | Intercepted | Blocked | Halted | Ended;

/** `round_time` is the longest that a round's fighting lasts. `staging` has no timelines. */
export interface ArenaCodex {
  heroes: HeroEntry[];
  skills: SkillEntry[];
  effects: EffectEntry[];
  statuses: StatusEntry[];
  passives: StatusEntry[];
  own: OwnRules;
  maps: MapEntry[];
  round_time: number;
  wins: number;
  staging: Staging;
}

/** `skills` begin with the basic attack. `image` is a path in the staging's images. `stats` are as it starts with them. */
export interface HeroEntry {
  stats?: Record<string, number> | null;
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  title: string;
  playable: boolean;
  image: string | null;
  hp: number;
  speed: number;
  radius: number;
  skills: string[];
}

/** `text` is its blurb, if it has one. `rules` are written from its rows, and those that they lead to. */
export interface SkillEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  rules: string[];
  roles: ("attack" | "control" | "heal" | "boost" | "stealth" | "block" | "movement" | "setup")[];
  cooldown: number;
  charges: number;
  keyframe: number;
  time: number;
  footwork: number;
  range: number;
  indicator: Indicator;
  act: string | null;
  look: string | null;
}

/** What to draw while aiming, worked out from the rows. line: `count` paths of `radius`, fanned over `spread` degrees and `reach` long. spot: a circle of `radius` at the aim, which is within `reach`. around: a circle of `radius` on the caster. bar: the box of `effect`, at its offset. hurl: a path from each resting `effect`. none: it needs no aim. */
export interface Indicator {
  shape: "line" | "spot" | "around" | "bar" | "hurl" | "none";
  reach: number;
  radius: number;
  count: number;
  spread: number;
  effect: string | null;
}

/** With a `length` or a `width` its hitbox is a box that much larger than its circle, along and across. `blast` is the radius of what it leaves where it ends. A `zone` acts on whoever is inside. `harmful` is whether it, or what it leaves, threatens enemies. `color` is that of the first skill to lead to it, unless it has one. */
export interface EffectEntry {
  id: string;
  name: string;
  motion: "still" | "straight" | "homing" | "returning" | "arcing" | "orbiting" | "attached";
  radius: number;
  length: number;
  width: number;
  offset: number;
  speed: number;
  lifetime: number;
  blast: number;
  missile: boolean;
  solid: boolean;
  channelled: boolean;
  zone: boolean;
  harmful: boolean;
  look: string | null;
  color: string;
}

/** `color` is its ground's. The ring starts to shrink `ring_delay` into a round. */
export interface MapEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  width: number;
  height: number;
  ring_delay: number;
  obstacles: ObstacleEntry[];
}

export interface ObstacleEntry {
  x: number;
  y: number;
  radius: number;
  icon: string;
  color: string;
}
