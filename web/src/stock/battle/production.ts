// How a turn is played: its timing, and how the battle's own events are shown.
import { COLORS, type Director } from "../../combat/director";
import { change } from "../../combat/figures";
import type { Production } from "../../combat/playback";
import type { Pacing } from "../../combat/script";
import type { BattleEvent } from "../../combat/wire";
import type { Edition } from "../edition";
import { t } from "../text";
import { after, type Moment, momentOf } from "./moment";

const MANA = "#8fbcff";
/** A hit of this share of the toughest unit's HP gets the largest number. */
const HEAVY = 0.4;

/** With nobody to choose anything, a round is no more than a beat. */
export function pacing(events: BattleEvent[], isCommanded = true): Pacing<BattleEvent> {
  const skips = events.some((event) => event.type === "turn" && event.skipped_by);
  return {
    pauses: {
      round: isCommanded ? { before: 350, after: 550 } : { before: 550, after: 150 },
      order: { before: 0, after: 0 },
      turn: { before: 280, after: skips ? 300 : 1 },
      wave: { before: 700, after: 700 },
      fought: { before: 700, after: 1 },
    },
    settle: 0,
    // The area only: a skill's afterthought, such as healing its casters, must not draw its blows.
    targets: ({ unit, targets }) => (targets.length > 0 ? targets : [unit]),
    missed: (event) => (event.type === "immune" ? event.unit : undefined),
  };
}

function show(event: BattleEvent, director: Director): void {
  if (event.type === "immune") {
    director.burst(event.unit, "deflect");
    director.say(event.unit, t("immune"), COLORS.shield, 20);
  } else if (event.type === "turn" && event.skipped_by) {
    director.say(event.unit, t("skipped"), COLORS.crit, 18);
  } else if (event.type === "mp" && event.cause.how !== "cost" && event.change !== 0) {
    director.say(event.unit, t("cost", { mp: change(0, event.change, event.change) }), MANA, 18);
  } else if (event.type === "revive") {
    director.say(event.unit, t("revived"), COLORS.heal, 22);
  }
}

export function productionFor(edition: Edition, view: unknown): Production<unknown, BattleEvent, Moment> {
  const { catalog } = edition;
  return {
    deathLook: "fall",
    heavyHit: HEAVY * Math.max(1, ...edition.battleOf(view).units.map(({ max_hp }) => max_hp)),
    pacing: (events) => pacing(events, catalog.isCommanded(0) || catalog.isCommanded(1)),
    momentOf: (view) => momentOf(edition.battleOf(view)),
    after: (moment, event) => after(moment, event, catalog.field),
    perform: (cue, director) => cue.kind === "event" && show(cue.event, director),
  };
}
