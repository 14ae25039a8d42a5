// How Ships plays a round: what the screen keeps track of, and how its own events are shown.
import { COLORS, type Director } from "../../../combat/director";
import type { Production } from "../../../combat/playback";
import { sidestep } from "../../../stage/motion";
import type { Catalog } from "../catalog";
import { t } from "../text";
import type { Acted, ShipsEvent, ShipsView, ShipView } from "../wire";
import { afterEvent } from "./board";
import { pacing } from "./pacing";
import { follow } from "./scrolling";

export interface Moment {
  ships: ShipView[];
  round: number;
  side: number;
  action: Acted | null;
}

/** On cards smaller than this share of full size, names would cover their neighbours. The log has them. */
const ROOMY = 0.7;

function after(moment: Moment, event: ShipsEvent): Moment {
  if (event.type === "action") return { ...moment, action: event };
  if (event.type === "round") return { ...moment, round: event.round, side: event.side, action: null };
  return { ...moment, ships: afterEvent(moment.ships, event) };
}

function show(event: ShipsEvent, director: Director, catalog: Catalog): void {
  const roomy = director.player.effects.scale >= ROOMY;
  switch (event.type) {
    case "dodge": {
      const card = director.player.ground.card(event.unit);
      if (card) sidestep(card, 22, 420 / director.player.effects.rate);
      director.say(event.unit, t("dodged"), COLORS.plain, 20);
      break;
    }
    case "miss":
      director.say(event.target, t("missed"), COLORS.plain, 20);
      break;
    case "disabled":
      if (roomy) director.say(event.unit, `✕ ${catalog.ability(event.ability).name}`, COLORS.plain, 14);
      break;
    case "rest":
      if (roomy) director.say(event.unit, t("rest"), COLORS.plain, 15);
      break;
  }
}

export const production = (catalog: Catalog): Production<ShipsView, ShipsEvent, Moment> => ({
  deathLook: "sinking",
  missLook: "splash",
  heavyHit: 10,
  pacing,
  momentOf: ({ ships, round, side }) => ({ ships, round, side, action: null }),
  after,
  perform(cue, director) {
    if (cue.kind === "event") show(cue.event, director, catalog);
    else
      for (const ship of [...cue.casters, ...cue.targets.slice(0, 1)])
        follow(director.player.ground.card(ship));
  },
});
