// Generated from the Python wire types by `make types`. Don't edit.

export interface WireCommand {
  verb: string;
  args?: (number | string)[];
}

/** `create`. A seat is "me", "open" or a bot's name. In a `paced` room bots move only on `next`. With `career`, the profile's career sets the options and seats; if its match is under way, you rejoin it. A `seed` is a whole number or any words. It is refused if a seat is open, since it foretells the luck. */
export interface CreateRequest {
  game: string;
  options?: Record<string, unknown>;
  seats?: string[] | null;
  start?: boolean;
  pack?: string | null;
  name?: string;
  paced?: boolean;
  career?: boolean;
  seed?: number | string | null;
}

/** `join`. A token returns to its seats; without one you take an open seat, or watch. */
export interface JoinRequest {
  room: string;
  name?: string;
  token?: string | null;
}

/** `preview`: where commands not yet sent would lead. */
export interface DraftRequest {
  seat: number;
  draft?: WireCommand[];
}

/** `suggest`: how a bot would finish the draft. */
export interface SuggestRequest {
  seat: number;
  draft?: WireCommand[];
  bot?: string | null;
}

/** `command`: applied whole or not at all. `seq` rises with each; a repeat is only acknowledged. */
export interface CommandRequest {
  seat: number;
  commands: WireCommand[];
  seq: number;
}

/** `POST /api/scenarios`. `content` is the file in base64; without it the game's sample file runs. */
export interface ScenarioRequest {
  game: string;
  pack?: string | null;
  filename?: string;
  content?: string | null;
}

/** The `error` of a refused socket event, and of an HTTP error. */
export interface Problem {
  code: string;
  message: string;
}

export interface SeatInfo {
  name: string;
  bot: string | null;
  open: boolean;
}

export interface Ranking {
  ranks: number[];
  winner: number | null;
}

/** `update`, numbered from 0. `view`, `events` and `choices` are for `seat`; None is a spectator. A token with several seats sees through the first of them that is waiting. `seconds` is the play time so far. `seed` is told to the player of a game for one, once it is over. */
export interface Update {
  room: string;
  number: number;
  seat: number | null;
  events: unknown[];
  view: unknown;
  waiting: number[];
  choices: WireCommand[];
  result: Ranking | null;
  seats: SeatInfo[];
  started: boolean;
  seconds: number;
  seed: string | null;
}

/** The reply to `create` and `join`. `seq` is the token's last applied command; `pack` is a digest. */
export interface Joined {
  room: string;
  token: string;
  game: string;
  pack: string;
  pack_name: string;
  options: Record<string, unknown>;
  mine: number[];
  host: boolean;
  paced: boolean;
  career: boolean;
  seq: number;
  update: Update;
}

/** The reply to `preview`. No `choices` means that the draft is a whole turn. */
export interface Previewed {
  choices: WireCommand[];
  view: unknown;
  outcomes: unknown;
}

/** The reply to `suggest`: the commands that follow the draft. */
export interface Suggested {
  commands: WireCommand[];
}

export interface PackInfo {
  name: string;
  digest: string;
}

/** `GET /api/games` lists these. The first pack is the default. */
export interface GameInfo {
  name: string;
  bots: string[];
  packs: PackInfo[];
}

/** One SVG path in a 512 by 512 box. */
export interface Icon {
  name: string;
  path: string;
}

/** `GET /api/packs/{digest}/codex?language=`. `entries` is the game's own record. */
export interface Codex {
  entries: unknown;
  icons: Icon[];
}

/** `/api/games/{game}/career?pack=`: GET it, POST a command to it, or DELETE to begin again. `view` is the game's own record. `room` is the career's match, while one is under way. */
export interface CareerState {
  pack: string;
  pack_name: string;
  view: unknown;
  room: string | null;
}

/** `GET /api/matches` lists a profile's matches, newest first. `updated` is in Unix seconds. */
export interface MatchSummary {
  room: string;
  token: string;
  game: string;
  options: Record<string, unknown>;
  seats: SeatInfo[];
  mine: number[];
  career: boolean;
  length: number;
  result: Ranking | null;
  updated: number;
}

/** `GET /api/matches/{room}`, or `POST /api/matches/{room}/recover` to go back to the last good save. `view` is a spectator's. If the save is `damaged` the rest is of the last good one, or None if there is none. `pack` is a digest. */
export interface SaveInfo {
  room: string;
  damaged: boolean;
  pack: string | null;
  view: unknown;
  seconds: number | null;
  updated: number;
}

export interface ScreeningStep {
  events: unknown[];
  changes: ViewChange[];
}

/** Sets the value at `path` in the view. An empty path replaces the whole view. */
export interface ViewChange {
  path: (number | string)[];
  value: unknown;
}

/** A match as a spectator saw it: `GET /api/matches/{room}/screening`, or `POST /api/screenings`. */
export interface Screening {
  game: string;
  pack: string;
  options: Record<string, unknown>;
  seats: SeatInfo[];
  view: unknown;
  steps: ScreeningStep[];
  result: Ranking | null;
}

/** `POST /api/scenarios` returns one for each row of the file. */
export interface ScenarioResult {
  id: string;
  options: Record<string, unknown>;
  bots: string[];
  games: number;
  wins: number[];
  draws: number;
  mean_length: number;
}

export type Language = "en" | "zh-Hans" | "zh-Hant";
