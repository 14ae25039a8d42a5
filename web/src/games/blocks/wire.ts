// Generated from the Python wire types by `make types`. Don't edit.

import type { Blocked, Cause, DescribedEntry, Ended, FieldChanged, Halted, Holding, Intercepted, OwnRules, PoolChanged, Rolled, StatusChanged, StatusEntry } from "../../combat/wire";
export type { Blocked, Cause, DescribedEntry, Ended, FieldChanged, Halted, Holding, Intercepted, OwnRules, PoolChanged, Rolled, StatusChanged, StatusEntry };

import type { Portrait } from "../../stage/wire";
export type { Portrait };

/** The commands: `left`, `right`, `down`, `drop`, `cw`, `ccw`, `hold`, `wait` and `resign`. Where the preset allows: `aim random|highest|lowest|split`, `aim SEAT`, `skill ID` and `use ITEM`. */
export interface BlocksView {
  preset: string;
  tick: number;
  boards: BoardView[];
}

/** A seat's board at its own `tick`. `rows` go up from the floor to the top of the stack. In a row, "." is empty, "#" garbage, and "a" onwards the kinds of piece. `swapped` means that hold has been used on this piece. `combo` shows until the tick `combo_until`. Moves and turns are ignored for `stiffness` ticks after the one at `moved`. `target` is the chosen rival. `place` counts from 1, once it is decided. */
export interface BoardView {
  stats?: Record<string, number> | null;
  tick: number;
  rows: string[];
  piece: PieceView | null;
  next: number[];
  hold: number | null;
  swapped: boolean;
  pieces: number;
  lines: number;
  level: number;
  score: number;
  combo: number;
  combo_until: number;
  best_combo: number;
  sent: number;
  incoming: Incoming[];
  aim: "random" | "highest" | "lowest" | "split" | "chosen";
  target: number | null;
  charge: number;
  items: string[];
  statuses: Holding[];
  mirrored: boolean;
  stiffness: number;
  moved: number;
  achievements: string[];
  place: number | null;
}

/** `kind` counts along the pack's pieces. `x` and `y` are its box's lower left corner, with y up. `turn` counts clockwise turns. `fall` is the progress to the next row, `rest` the ticks spent on the ground, `renewals` those of the lock delay used, and `lowest` the lowest row that it has reached. */
export interface PieceView {
  kind: number;
  x: number;
  y: number;
  turn: number;
  fall: number;
  rest: number;
  renewals: number;
  lowest: number;
}

/** Queued garbage, which may rise from the board's tick `ready`. */
export interface Incoming {
  rows: number;
  ready: number;
}

/** The board's piece `number`, from 1, came to rest after a hard drop of `dropped` rows. */
export interface Locked {
  type: "lock";
  unit: number;
  number: number;
  kind: number;
  x: number;
  y: number;
  turn: number;
  dropped: number;
}

/** `rows` count from 1 at the top of the visible rows. `level` is the one held before. `attack` is the three parts added up and changed by statuses, or 0 with nobody to attack. */
export interface Cleared {
  type: "clear";
  unit: number;
  rows: number[];
  combo: number;
  points: number;
  level: number;
  base: number;
  level_bonus: number;
  combo_bonus: number;
  attack: number;
}

/** An attack took `rows` off its maker's own queue. */
export interface Cancelled {
  type: "cancel";
  unit: number;
  rows: number;
}

/** `combo` is the attacker's. */
export interface Attacked {
  type: "attack";
  unit: number;
  target: number;
  rows: number;
  combo: number;
  outcome: "landed" | "queued" | "blocked";
}

export interface Rose {
  type: "rise";
  unit: number;
  rows: number;
}

/** Garbage rows were taken away. `rows` count as in a clear. */
export interface Swept {
  type: "sweep";
  unit: number;
  rows: number[];
}

/** A skill or an item. Its results follow. */
export interface Used {
  type: "use";
  unit: number;
  cause: Cause;
}

export interface Found {
  type: "found";
  unit: number;
  item: string;
}

export interface Achieved {
  type: "achievement";
  unit: number;
  achievement: string;
}

/** A new piece was `blocked`, one `locked` wholly in the buffer, or garbage `pushed` a block out of it. */
export interface ToppedOut {
  type: "out";
  unit: number;
  why: "blocked" | "locked" | "pushed" | "resigned";
}

export type BlocksEvent = Locked | Cleared | Cancelled | Attacked | Rose | Swept | Used | Found | Achieved | ToppedOut | Rolled | StatusChanged | FieldChanged | PoolChanged | Intercepted | Blocked | Halted | Ended;

export interface BlocksCodex {
  physics: Physics;
  handling: Handling;
  presets: PresetEntry[];
  skills: SkillEntry[];
  items: DescribedEntry[];
  achievements: DescribedEntry[];
  statuses: StatusEntry[];
  own: OwnRules;
}

/** All that moving a piece depends on. `lock_delay` is in ticks. Each tick adds `gravity[level]`, or the last, to a piece's `fall`, and `row` of that is one row. */
export interface Physics {
  columns: number;
  rows: number;
  buffer: number;
  lock_delay: number;
  renewals: number;
  lines_per_level: number;
  gravity: number[];
  row: number;
  pieces: PieceEntry[];
}

/** `cells[turn]` are [x, y] in its box. It spawns at `x`, `y`. `kicks[2 * turn]` are the [x, y] to try for a clockwise turn from `turn`, and `kicks[2 * turn + 1]` for the other way. */
export interface PieceEntry {
  id: string;
  color: string;
  x: number;
  y: number;
  cells: number[][][];
  kicks: number[][][];
}

/** The default key repeat, in ms, and how many times faster a soft drop is. */
export interface Handling {
  delay: number;
  rate: number;
  soft_drop: number;
}

/** `facts` are its rules in sentences. `attacks[lines - 1][combo - 1]` is an attack at level 0. */
export interface PresetEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  facts: string[];
  attacks: number[][];
  combo_ticks: number;
  queues: boolean;
  targeting: boolean;
  skills: string[];
  max_charge: number;
  items: string[];
  item_lines: number;
  bag: number;
}

export interface SkillEntry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text: string;
  cost: number;
}

/** The career: the ten best scores in each preset, best first, and when each achievement was earned. */
export interface ScoresView {
  scores: HighScore[];
  achievements: Record<string, number>;
}

/** A game played alone. `finished` is in Unix seconds. Its player may have `resigned` from it. */
export interface HighScore {
  preset: string;
  score: number;
  lines: number;
  level: number;
  best_combo: number;
  seconds: number;
  finished: number;
  resigned: boolean;
}
