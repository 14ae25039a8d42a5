// Generated from the Python wire types by `make types`. Don't edit.

import type { Palette, SandboxScene } from "../combat/wire";
export type { Palette, SandboxScene };

/** `POST /packs`. A `mod` extends the game's pack and holds only changes; `csv` and `xlsx` are copies. */
export interface NewPack {
  game: string;
  name: string;
  form?: "mod" | "csv" | "xlsx";
}

/** `POST /games`: a whole copy of a `Starter`, with its own card on the home page. */
export interface NewGame {
  starter: string;
  name: string;
}

/** `GET /starters` lists these. One with no `cover` looks as its game does. */
export interface Starter {
  name: string;
  game: string;
  cover: PackCover | null;
}

/** `title` and `tagline` are by language. `icon` is an SVG path. `run` is whether it has one, and `friends` the `mode` in which two people can play it. */
export interface PackCover {
  title: Record<string, string>;
  tagline: Record<string, string>;
  icon: string;
  color: string;
  backdrop: Painting | null;
  run: boolean;
  friends: "fight" | "versus" | null;
}

/** The painted scenery of a row of `backdrops`. */
export interface Painting {
  scenery: "yard" | "meadow" | "forest" | "ruins" | "hall" | "peaks" | "cave" | "nursery" | "ring";
  sky: string;
  glow: string;
  land: string;
}

/** `POST /opened`: a pack's folder on the server's machine. */
export interface OpenPack {
  folder: string;
}

/** `PUT /packs/KEY/sharing`: whether guests may list and play the pack. */
export interface Sharing {
  shared: boolean;
}

/** A row is found by its `number` in the file, or else by its `id`. If it isn't there it is added. Blank text clears a cell, which then inherits. `remove` takes the row out of the pack, and false puts back an inherited row that was taken out. */
export interface RowEdit {
  id: string;
  number?: number | null;
  cells?: Record<string, string>;
  remove?: boolean | null;
}

/** `PATCH /packs/KEY/tables/TABLE`. It is one write, and one step to undo. If the file is no longer at `version`, it is refused with the code `newer_file`. With `anyway` it is made in the file as it now is, where rows are found by id. An edit of one row that changes its `id` also changes every cell and heading that names the row, and the ids of its text. */
export interface TableEdit {
  version: string;
  rows: RowEdit[];
  anyway?: boolean;
}

/** `POST /packs/KEY/tables/TABLE/trial`: checks text that is still being typed. Nothing is written. */
export interface CellTrial {
  column: string;
  text: string;
}

/** `message` is null if the text is good. `span` is the part of it to underline, in code points. */
export interface CellVerdict {
  message: string | null;
  span: number[] | null;
}

/** `place` is for people. `number` is a row of the table's own file, and null for an inherited row. */
export interface StudioFault {
  place: string;
  message: string;
  warning: boolean;
  table: string | null;
  number: number | null;
  id: string | null;
  column: string | null;
  source: string;
  span: number[] | null;
}

/** An edit that another program has saved over. `mine` is the grid's text, and `theirs` the file's now. In the column `id`, blank text is no row. `POST /packs/KEY/erased` makes these edits again, as one step to undo for each table, and `DELETE` gives them up. */
export interface ErasedCell {
  table: string;
  file: string;
  id: string;
  column: string;
  mine: string;
  theirs: string;
}

/** `GET /packs/KEY`; with `?after=REVISION` it waits up to 20 s for a later one. `name` and `digest` are those of the last good pack, which is the one that plays: pass `name` to `create`. `digest` is null if it has never been good, and `game` if even `pack.toml` can't be read. `current` says that the files as they now are made it. `own` names the tables that it has files for. */
export interface PackState {
  key: string;
  folder: string;
  game: string | null;
  name: string;
  digest: string | null;
  current: boolean;
  extends: boolean;
  revision: number;
  faults: StudioFault[];
  own: string[];
  can_undo: boolean;
  can_redo: boolean;
  shared: boolean;
  erased: ErasedCell[];
}

/** `cells` is the text in the pack's own file, and `inherited` what a blank there stands for. A row that is only inherited has no `number`. `formulas` names the cells that a workbook calculates. */
export interface GridRow {
  id: string;
  number: number | null;
  cells: Record<string, string>;
  inherited: Record<string, string> | null;
  formulas: string[];
  removed: boolean;
}

/** `GET /packs/KEY/tables/TABLE`. `file` is where edits go. With a `problem` it can't be read. `images` has a version for each cell's text that is the path of a good image or sound. To put one in a cell, send its bytes to `PUT /packs/KEY/tables/TABLE/image?id=ID&column=COLUMN&name=FILE`, which answers as an edit. */
export interface TableState {
  table: string;
  file: string;
  sheet: string;
  version: string;
  rows: GridRow[];
  problem: string | null;
  images: Record<string, string>;
}

/** `GET /packs/KEY/image?path=PATH`: the image or sound as a data URL, or null if it isn't a good one. */
export interface Picture {
  url: string | null;
}

/** The answer to an edit, and to `POST /packs/KEY/undo` and `/redo`, with the table that changed. */
export interface Edited {
  pack: PackState;
  table: TableState;
}

/** A word that a cell may hold. `usage` is such as `damage(amount, [who])`. A `fact` or a `column` follows a dot, and a `listener` goes before a trigger. Its `origin` is the game's code, a row of the pack, or the code that only tests have. */
export interface WordHelp {
  word: string;
  role: "verb" | "fact" | "stat" | "pool" | "column" | "trigger" | "listener" | "name";
  usage: string;
  description: string;
  origin: "game" | "row" | "test";
}

/** `choices` are whole values to pick from. A cell may name rows of the tables in `refers`. `language` is an index into `GameHelp.languages`, if the column's cells are in the cell language. With `file`, a cell may hold the path of one. */
export interface ColumnHelp {
  name: string;
  description: string;
  type: string;
  required: boolean;
  default: string;
  numeric: boolean;
  choices: string[];
  refers: string[];
  language: number | null;
  file: "image" | "sound" | null;
}

/** `columns` starts with `id`. `renamed` has a column's name by the one that older packs give it. A `named` table's rows have names in `text`. An `extensible` one can have columns of the pack's own. */
export interface TableHelp {
  name: string;
  noun: string;
  description: string;
  single: boolean;
  columns: ColumnHelp[];
  renamed: Record<string, string>;
  named: boolean;
  extensible: boolean;
}

/** `GET /games/GAME`, or with what a pack declares `GET /packs/KEY/help`. `units` is the table whose rows the lab compares, if there is one. `sandbox` says that the game has one, and `declares` that a pack can add columns and tables. */
export interface GameHelp {
  units: string;
  tables: TableHelp[];
  languages: WordHelp[][];
  sandbox: boolean;
  declares: boolean;
}

/** `GET /packs/KEY/ids`: each table's ids as the files now have them, for completion and jumps. */
export interface PackIds {
  tables: Record<string, string[]>;
}

/** `times` are when the step starts, each time that the chain reaches it. */
export interface ChainStep {
  table: string;
  id: string;
  name: string | null;
  hit: boolean;
  times: number[];
}

/** Indices into `Chain.steps`. `source` is null for the skill itself, and `target` for `over`. */
export interface ChainLink {
  source: number | null;
  target: number | null;
  delay: number;
}

/** `GET /packs/KEY/chains/TABLE/ID`: the steps that a row's `show` leads to. */
export interface Chain {
  steps: ChainStep[];
  links: ChainLink[];
}

/** `POST /packs/KEY/playtest`: the row to try. */
export interface PlaytestRequest {
  table: string;
  id: string;
}

/** What to pass to `create` for a match with that row. The answer is null if the usual match will do. */
export interface PlaytestMatch {
  pack: string;
  options: Record<string, unknown>;
  seats: string[];
}

/** `GET /packs/KEY/tests?language=TAG`: how the tests of the pack with this `digest` came out. If time ran out, it did so in the first of the `unfinished`, and the others were not run. */
export interface TestResults {
  digest: string;
  verdicts: Verdict[];
  unfinished: string[];
}

/** A test. If it failed, `problem` says what was expected and what happened, and `log` says why. */
export interface Verdict {
  id: string;
  ok: boolean;
  problem: string;
  log: Reason[];
}

/** One line of an explanation: what something is, what it came to, and the `steps` that led there. */
export interface Reason {
  label: string;
  value: number | null;
  steps: Reason[];
}

/** `GET /packs/KEY/sandbox?language=TAG`. `icons` has the path of each icon, by its name. */
export interface SandboxPalette {
  digest: string;
  palette: Palette;
  icons: Record<string, string>;
}

/** `POST /packs/KEY/sandbox`: the cells of a row of `tests`, to run. Nothing is written. */
export interface SandboxRequest {
  cells: Record<string, string>;
  language?: "en" | "zh-Hans" | "zh-Hant";
}

/** What came of it, in the pack with this `digest`. */
export interface Rehearsed {
  digest: string;
  scene: SandboxScene;
}

/** `POST /packs/KEY/lab`. `cells` is a sweep's one WHAT=VALUES, or a tuning's CELL=RANGE for each. A `diff` is from the offered pack named `against` to this. By default that is the game's own pack, or the template that is most like this. Shares are from 0 to 1. `units`, `budget`, `copies` and `curve` are as the commands' flags. */
export interface LabRequest {
  tool: "balance" | "why" | "meta" | "curve" | "sweep" | "diff" | "tune";
  options?: Record<string, string>;
  bot?: string | null;
  precision?: number;
  cells?: string[];
  against?: string | null;
  target?: number[];
  trials?: number;
  units?: string[];
  budget?: number | null;
  copies?: number | null;
  curve?: string | null;
}

/** `PUT /packs/KEY/lab/form`: the text of each of the form's fields. */
export interface LabFields {
  fields: Record<string, string>;
}

/** `GET /packs/KEY/lab/form`. `meta` needs a pack that `has_choices`, and `curve` one that `has_campaign`. `budget` is `meta`'s default, if a side has one. */
export interface LabForm {
  fields: Record<string, string>;
  has_choices: boolean;
  budget: number | null;
  has_campaign: boolean;
}

/** `GET /packs/KEY/lab/reports` lists these. `finished` is in Unix seconds. */
export interface PastReport {
  serial: number;
  tool: string;
  finished: number;
  summary: string[];
}

/** `GET /packs/KEY/lab/example`: a replay file's text, and how many steps come before its figure's. */
export interface LabExample {
  replay: string;
  step: number;
}

/** `GET /packs/KEY/lab/replay?seed=N` gives any of its games as a replay file. */
export interface LabMatchUp {
  name: string;
  games: number;
  first_seed: string;
  longest_seed: string;
}

/** `GET /packs/KEY/lab`: the pack's last run, or null. `DELETE` stops it, keeping what has finished. `expected` grows as the run learns how many games it needs. Once there is a `summary`, the report is at `/packs/KEY/lab/report.html`, `.csv` and `.json`. `tuned` is the key of the pack that a tuning made. It is `current` while the files still hold the tables that it measured. */
export interface LabState {
  serial: number;
  tool: string;
  digest: string;
  running: boolean;
  played: number;
  expected: number;
  problem: string | null;
  summary: string[] | null;
  match_ups: LabMatchUp[];
  tuned: string | null;
  current: boolean;
}

/** With `after`, the answer waits for a later revision. */
export interface NewsQuery {
  after?: number | null;
}

/** `name` is that of the file that is sent. */
export interface ImportQuery {
  name?: string;
}

/** The cell that is to name the file. */
export interface FileQuery {
  name?: string;
  id?: string;
  column?: string;
}

/** A file's `path` in the pack's folder. */
export interface PathQuery {
  path?: string;
}

/** The language of the Studio's screen. */
export interface ScreenQuery {
  language?: "en" | "zh-Hans" | "zh-Hant";
}

/** One of the lab's reports. With no `serial` it is the latest. */
export interface ReportQuery {
  serial?: number | null;
  language?: "en" | "zh-Hans" | "zh-Hant";
}

/** An example's `number`, as a report gives it. */
export interface ExampleQuery {
  serial?: number | null;
  language?: "en" | "zh-Hans" | "zh-Hant";
  number?: number;
}

/** A game's `seed`, as a report lists it. */
export interface SeedQuery {
  serial?: number | null;
  language?: "en" | "zh-Hans" | "zh-Hant";
  seed?: string;
}
