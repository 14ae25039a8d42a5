// Generated from the Python wire types by `make types`. Don't edit.

/** `battle` is None in a skirmish. `order` leaves out the fallen. `aims` are the seat's own. */
export interface PartyView {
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
  unit: number;
  side: number;
  slot: number;
  character: string;
  factor: number;
  level: number;
  hp: number;
  max_hp: number;
  mp: number;
  max_mp: number;
  shield: number;
  alive: boolean;
  due: boolean;
  helpless: boolean;
  covered: boolean;
  base: Stats;
  real: Stats;
  statuses: Holding[];
  skills: SkillView[];
}

export interface Stats {
  hp: number;
  mp: number;
  attack: number;
  defense: number;
  speed: number;
}

export interface Holding {
  status: string;
  stacks: number;
}

/** `wait` is the turns of cooldown left. "partners" means that the other casters can't join. */
export interface SkillView {
  id: string;
  state: "ready" | "silenced" | "cooling" | "mp" | "partners";
  wait: number;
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

/** What follows, up to the order, is the reckoning. */
export interface RoundBegan {
  type: "round";
  round: number;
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

/** The row that is acting and, if the game did more than the row says, `how`. Ships uses "splash", "reflect", "lifesteal" and "fade". */
export interface Cause {
  table: string;
  id: string;
  how: string | null;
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

export type PartyEvent = RoundBegan | OrderFixed | TurnBegan | Shrugged | MpChanged | LimitsChanged | Acted | Rolled | Crit | Damaged | Healed | StatusChanged | Blocked | Died | Ended;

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

/** `story` has each spoken line by id. `damage` is the damage formula in words. */
export interface PartyCodex {
  characters: CharacterEntry[];
  skills: SkillEntry[];
  statuses: StatusEntry[];
  passives: StatusEntry[];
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
  role: string;
  icon: string;
  color: string;
  stats: Stats;
  skills: string[];
  passives: string[];
}

/** `text` is the effect, which mentions `statuses`. `notes` are short facts, such as the cost. */
export interface SkillEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  targets: "one" | "row" | "column" | "all" | "self" | "ally" | "allies";
  mp: number;
  cooldown: number;
  level: number;
  basic: boolean;
  casters: string[];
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

export interface BackdropEntry {
  id: string;
  name: string;
  scenery: "yard" | "meadow" | "forest" | "ruins" | "hall" | "peaks";
  sky: string;
  glow: string;
  land: string;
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
