// Generated from the Python wire types by `make types`. Don't edit.

export interface WireCommand {
  verb: string;
  args?: (number | string)[];
}

/** In real time, `tick` is when the player gave it. With none it is given now. */
export interface TimedCommand {
  verb: string;
  args?: (number | string)[];
  tick?: number | null;
}

/** `create`. A seat is "me", "open" or a bot's name. In a `paced` room bots move only on `next`. With `career`, the profile's career sets the options and seats; if its match is under way, you rejoin it. A `seed` is a whole number or any words. It is refused if a seat is open, since it foretells the luck. With `ready_check`, `start` waits for every seat to be filled and ready. `turn_seconds` of 0 is no timer. `countdown` is the seconds before a real-time match starts or resumes. A `temporary` match is not in the profile's list, and the profile's next one deletes it unless someone is in it. */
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
  public?: boolean;
  ready_check?: boolean;
  turn_seconds?: number;
  grace_seconds?: number;
  countdown?: number;
  temporary?: boolean;
}

/** `join`. A token returns to its seats; without one you take an open seat, unless you only `watch`. */
export interface JoinRequest {
  room: string;
  name?: string;
  token?: string | null;
  watch?: boolean;
}

/** `configure`, from the host before the start. What is left out stays; `options` are replaced whole. In `seats`, "open" keeps whoever sits there. Anyone unseated moves to an open seat, or watches. */
export interface ConfigureRequest {
  options?: Record<string, unknown> | null;
  seats?: string[] | null;
  pack?: string | null;
  public?: boolean | null;
  turn_seconds?: number | null;
}

/** `sit`, before the start: moves to an open seat, or with none gets up to watch. */
export interface SitRequest {
  seat?: number | null;
}

/** `ready`. */
export interface ReadyRequest {
  ready?: boolean;
}

/** `pause`, in a real-time match with one person in it. */
export interface PauseRequest {
  paused?: boolean;
}

/** `leave`. It gives up a match with other people in it. Without `resign`, it is like a dropped link. */
export interface LeaveRequest {
  resign?: boolean;
}

/** `chat`. */
export interface ChatRequest {
  text: string;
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

/** `command`. `seq` rises with each; a repeat is only acknowledged. A turn is applied whole or not at all. In real time each command stands alone, and `tick` is how far the player's own clock has run. */
export interface CommandRequest {
  seat: number;
  commands: TimedCommand[];
  seq: number;
  tick?: number | null;
}

/** The query of `GET /api/matches`: how many finished matches to `skip`, or the one `room` to list. */
export interface MatchQuery {
  skip?: number;
  room?: string | null;
}

/** With no `pack`, it is the game's default. */
export interface PackQuery {
  pack?: string | null;
}

/** `language` is the tag of one that the pack has. */
export interface LanguageQuery {
  language?: string;
}

/** A `token` of the match does in place of a profile that was in it. */
export interface TokenQuery {
  token?: string | null;
}

/** With `chosen`, the profile that is sent becomes the one to use. */
export interface OwnerQuery {
  chosen?: boolean;
}

/** The query of `GET /api/matches/{room}/log`: the events of the updates `after` one, `until` another. `token` is of someone who is in the room now. `seat` is one of theirs, or None for what a spectator saw. */
export interface LogQuery {
  token: string;
  seat?: number | null;
  after?: number;
  until?: number | null;
}

/** The query of `GET /api/matches/{room}/explanation`. `event` is a place in the log, counted from 0. `token` and `seat` are as for the log. With no `token`, it is the log of a replay. */
export interface ExplanationQuery {
  event: number;
  language?: string;
  token?: string | null;
  seat?: number | null;
}

/** What `POST /api/profile/code` gives, and `POST /api/profile/lookup` takes. */
export interface ProfileCode {
  code: string;
}

/** `POST /api/scenarios`. `content` is the file in base64; without it the game's sample file runs. */
export interface ScenarioRequest {
  game: string;
  pack?: string | null;
  filename?: string;
  content?: string | null;
}

/** With no `seat`, it is for the first seat that is waiting and has no bot. */
export interface BattleCommand {
  verb: string;
  args?: (number | string)[];
  tick?: number | null;
  seat?: number | null;
}

/** `POST /api/battles`. `bots` has a name for each seat, or null where `commands` play it. Each of `units` is a row for the game's table of units. It has an `id`, and is `like` another row but for the cells that it gives. The answer is as `seat` sees it. A real-time match stops after `ticks`. */
export interface BattleRequest {
  game: string;
  pack?: string | null;
  options?: Record<string, unknown>;
  seed?: number | string;
  bots?: (string | null)[];
  commands?: BattleCommand[];
  units?: Record<string, unknown>[];
  events?: boolean;
  seat?: number | null;
  ticks?: number | null;
}

/** The `error` of a refused socket event, and of an HTTP error. */
export interface Problem {
  code: string;
  message: string;
}

/** Its person may have `resigned`, or been `helped` by a bot that played for them while they were away. */
export interface SeatInfo {
  name: string;
  bot: string | null;
  open: boolean;
  resigned: boolean;
  helped: boolean;
}

export interface Ranking {
  ranks: number[];
  winner: number | null;
}

/** `update`, numbered from 0. `view`, `events` and `choices` are for `seat`; None is a spectator. A token with several seats sees through the first of them that is waiting. `seconds` is the play time so far. `seed` is told to the player of a game for one, once it is over. In real time, `acks` has each seat's last applied `seq` as of `tick`. `own_log` tells a token with several seats that they have seen different events, so the log of one must not be shown to the next. */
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
  tick: number;
  acks: number[];
  own_log: boolean;
}

/** Most of a real-time match's `update`s: what has changed since the one numbered before. */
export interface Pulse {
  room: string;
  number: number;
  tick: number;
  events: unknown[];
  changes: ViewChange[];
  acks: number[];
}

/** Sets the value at `path` in the view. An empty path replaces the whole view. */
export interface ViewChange {
  path: (number | string)[];
  value: unknown;
}

/** The reply to `command`. `tick` is the match's when the command arrived. */
export interface Acknowledged {
  number: number;
  tick: number;
}

/** `refused`: real-time commands came early and were acknowledged, but one was illegal at its tick. */
export interface Refused {
  room: string;
  seq: number;
  error: Problem;
}

/** A seat. Its person may be `away`, with a bot to `stand_in`. `due_in` is its turn timer, in ms. */
export interface Place {
  name: string;
  bot: string | null;
  open: boolean;
  side: number;
  host: boolean;
  ready: boolean;
  away: boolean;
  stand_in: boolean;
  resigned: boolean;
  helped: boolean;
  due_in: number | null;
}

/** `room`, whenever its people or settings change. Of two, the higher `revision` is the newer. `mine` and `host` are yours. A `shared` room was made for others to join. `starts_in` is the countdown, in ms. `next` is the code of the rematch, once someone has asked for one. After a `failure` it has stopped. A real-time match is `unsaved` while the server can't store it, and is stored once it can. */
export interface RoomState {
  room: string;
  revision: number;
  game: string;
  pack: string;
  pack_name: string;
  options: Record<string, unknown>;
  places: Place[];
  watchers: string[];
  mine: number[];
  host: boolean;
  shared: boolean;
  public: boolean;
  turn_seconds: number;
  grace_seconds: number;
  started: boolean;
  over: boolean;
  pausable: boolean;
  paused: boolean;
  starts_in: number;
  next: string | null;
  failure: Problem | null;
  unsaved: boolean;
}

/** `chat`. `seat` is None for a spectator. */
export interface ChatLine {
  room: string;
  number: number;
  name: string;
  seat: number | null;
  text: string;
}

/** The reply to `create`, `join` and `rematch`. `seq` is the token's last applied command. `pack` is a digest. `tick_rate` is 0 in a turn-based game. `relayed` means that another process runs the room, and that a socket with `?room=` in its address would reach it directly. */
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
  tick_rate: number;
  state: RoomState;
  chat: ChatLine[];
  relayed: boolean;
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

/** The body of any answer whose status is 400 or more. */
export interface Refusal {
  error: Problem;
}

/** The answer to a request that has nothing to tell. */
export interface Done {
}

/** `POST /api/battles`. If the commands ran out first, there is no `result`, and `choices` may follow. */
export interface BattleOutcome {
  result: Ranking | null;
  length: number;
  events: unknown[];
  view: unknown;
  choices: WireCommand[];
}

/** `GET /api/matches/{room}/log`. `events` go up to the update with this `number`; ask again from there. The first page has the `opening`, which is a spectator's view before any event. */
export interface LogPage {
  events: unknown[];
  number: number;
  opening: unknown;
}

/** `GET /api/matches/{room}/explanation`. If there is no `reason`, `why_not` says why. */
export interface Explanation {
  reason: Reason | null;
  why_not: "changed" | "hidden" | "no_number" | null;
}

/** One line of an explanation: what something is, what it came to, and the `steps` that led there. */
export interface Reason {
  label: string;
  value: number | null;
  steps: Reason[];
}

export interface PublicRoom {
  room: string;
  game: string;
  pack_name: string;
  options: Record<string, unknown>;
  host: string;
  seats: SeatInfo[];
  watchers: number;
  started: boolean;
}

/** `GET /api/rooms`: public rooms with someone in them. `address` reaches this server from elsewhere. */
export interface RoomList {
  rooms: PublicRoom[];
  address: string | null;
}

/** The painted scenery of a row of `backdrops`. */
export interface Painting {
  scenery: "yard" | "meadow" | "forest" | "ruins" | "hall" | "peaks" | "cave" | "nursery" | "ring";
  sky: string;
  glow: string;
  land: string;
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

/** A pack that is a game by itself has a `cover`. */
export interface PackInfo {
  name: string;
  digest: string;
  cover: PackCover | null;
}

/** `GET /api/games` lists these. The first pack is the default. `screen` is whether it serves its own. `battle` is whether its view and codex are those of the stock battle screen. A `ruleset` is not played for its own sake: its packs that have a cover are. */
export interface GameInfo {
  name: string;
  bots: string[];
  packs: PackInfo[];
  tick_rate: number;
  screen: boolean;
  battle: boolean;
  ruleset: boolean;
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
  pack_name?: string;
}

/** `/api/games/{game}/career?pack=`: GET it, POST a command to it, or DELETE to begin again. `view` is the game's own record. `room` is the career's match, while one is under way. */
export interface CareerState {
  pack: string;
  pack_name: string;
  view: unknown;
  room: string | null;
}

/** `GET /api/matches` lists a profile's matches, newest first. `updated` is in Unix seconds. `pack` is a digest. `unsaved` is as in `RoomState`. */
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
  pack: string;
  unsaved: boolean;
}

/** `GET /api/profile`. `careers` names their games. `updated` is when its newest match was stored. */
export interface ProfileInfo {
  profile: string;
  matches: number;
  careers: string[];
  updated: number | null;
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

/** `ticks` is how long it lasts in a real-time game. */
export interface ScreeningStep {
  events: unknown[];
  changes: ViewChange[];
  ticks: number;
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
  tick_rate: number;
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
  warnings: string[];
}

/** How late real-time rooms' updates have gone out in the last 10 s. */
export interface Lag {
  median: number;
  p99: number;
  most: number;
}

/** `GET /healthz`. `load` is the rooms' weight, out of `capacity`. The last five count from start-up. */
export interface HealthReport {
  idle: boolean;
  rooms: number;
  clients: number;
  load: number;
  capacity: number;
  tick_lag_ms: Lag;
  ticks: number;
  late_ticks: number;
  dropped_clients: number;
  errors: number;
  cpu_seconds: number;
}

/** A file that the engine needs, by its `path` from the page. */
export interface Download {
  path: string;
  size: number;
}

/** `name` is blank if the browser is to name it. `file` has the screens' text. */
export interface SiteLanguage {
  tag: string;
  name: string;
  file: string;
}

/** Its saves are kept under `key`. `title` and `tagline` are by language. `icon` is an SVG path, and `picture` the path of an image. What is blank is as the game has it. */
export interface Site {
  key: string;
  game: GameInfo;
  title: Record<string, string>;
  tagline: Record<string, string>;
  icon: string;
  picture: string;
  color: string;
  credits: string[];
  languages: SiteLanguage[];
  downloads: Record<string, Download>;
}

export type Language = "en" | "zh-Hans" | "zh-Hant";
