// How Party plays a turn: its timing, and how its own events are shown.
import { COLORS, type Director } from "../../../combat/director";
import { change } from "../../../combat/figures";
import type { Production } from "../../../combat/playback";
import type { Pacing } from "../../../combat/script";
import { t } from "../text";
import type { PartyEvent, PartyView } from "../wire";
import { after, type Moment, momentOf } from "./moment";

const MANA = "#8fbcff";

function pacing(events: PartyEvent[]): Pacing<PartyEvent> {
  const skips = events.some((event) => event.type === "turn" && event.skipped_by);
  return {
    pauses: {
      round: { before: 350, after: 550 },
      order: { before: 0, after: 0 },
      turn: { before: 280, after: skips ? 300 : 1 },
    },
    settle: 0,
    // The area only: a skill's afterthought, such as healing its casters, must not draw its blows.
    targets: ({ unit, targets }) => (targets.length > 0 ? targets : [unit]),
    missed: (event) => (event.type === "immune" ? event.unit : undefined),
  };
}

function show(event: PartyEvent, director: Director): void {
  if (event.type === "immune") {
    director.burst(event.unit, "deflect");
    director.say(event.unit, t("immune"), COLORS.shield, 20);
  } else if (event.type === "turn" && event.skipped_by) {
    director.say(event.unit, t("skipped"), COLORS.crit, 18);
  } else if (event.type === "mp" && event.cause.how !== "cost" && event.change !== 0) {
    director.say(event.unit, t("cost", { mp: change(0, event.change, event.change) }), MANA, 18);
  }
}

export const production: Production<PartyView, PartyEvent, Moment> = {
  deathLook: "fall",
  heavyHit: 90,
  pacing,
  momentOf,
  after,
  perform: (cue, director) => cue.kind === "event" && show(cue.event, director),
};
