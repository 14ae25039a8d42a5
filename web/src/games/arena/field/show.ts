// A match as it is being shown, live or replayed: what the canvas and the scores around it are drawn from.
import { Store } from "../../../net/store";
import type { SeatInfo } from "../../../net/wire";
import { seatNames } from "../../../shell/seats";
import type { Point } from "../../../stage/geometry";
import type { Catalog } from "../catalog";
import type { ArenaEvent, ArenaView, CastView, FighterView, SkillEntry } from "../wire";
import type { Lens } from "./lens";
import { Playhead } from "./playhead";

export type Team = "ours" | "theirs";
export const TEAM_COLORS: Record<Team, string> = { ours: "#62c4ff", theirs: "#ff6659" };
export const OWN_COLOR = "#ffe08a";

/** Your hero as it will be once the server has your commands, and the skill that you are aiming. */
export interface Lead extends Point {
  dx: number;
  dy: number;
  cast: CastView | null;
  aiming: { skill: SkillEntry; at: Point; held: boolean; ready: boolean } | null;
}

export interface Fall {
  time: number;
  unit: number;
  by: number | null;
}

const FALLS_KEPT = 5;

export class Show {
  /** The newest view. The playhead is a moment behind it. */
  readonly view: Store<ArenaView>;
  readonly playhead: Playhead;
  falls: Fall[] = [];
  names: string[] = [];
  /** Which seats are bots. */
  bots: boolean[] = [];
  hitboxes = false;
  lens: Lens | null = null;
  /** Called at the start of each frame. */
  lead: (now: number) => Lead | null = () => null;

  constructor(
    public catalog: Catalog,
    view: ArenaView,
    readonly own: number | null,
  ) {
    this.view = new Store(view);
    this.playhead = new Playhead(view);
  }

  /** Someone who is watching looks on from the first side. */
  get side(): number {
    return this.view.value.scores[this.own ?? 0]?.side ?? 0;
  }

  get hero(): FighterView | undefined {
    return this.view.value.units.find(({ unit }) => unit === this.own);
  }

  team(side: number): Team {
    return side === this.side ? "ours" : "theirs";
  }

  /** Dummies come after the seats, and are all on the second side. */
  teamOf(unit: number): Team {
    return this.team(this.view.value.scores[unit]?.side ?? 1);
  }

  seat(seats: SeatInfo[], mine: number[]): void {
    this.names = seatNames(seats, mine, true);
    this.bots = seats.map(({ bot }) => bot !== null);
  }

  /** The rounds that each side has won, yours first. */
  get tally(): number[] {
    return [this.side, 1 - this.side].map(
      (side) => this.view.value.rounds.filter((winner) => winner === side).length,
    );
  }

  present(view: ArenaView, events: ArenaEvent[]): void {
    if (!this.playhead.add(view, events)) this.falls = [];
    for (const event of events)
      if (event.type === "fell")
        this.falls = [...this.falls.slice(1 - FALLS_KEPT), { ...event, time: view.time }];
    this.view.set(view);
  }
}
