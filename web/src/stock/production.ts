// How the stock screen plays and logs a turn. Events of a game's own are passed over.
import { asCombat } from "../combat/events";
import { combatLines, type LogLine, placedLines } from "../combat/log";
import type { Production } from "../combat/playback";
import { unitAfter } from "../combat/units";
import type { Acted, BattleEvent, BattleUnit, BattleView } from "../combat/wire";
import type { Cast } from "./catalog";
import { t } from "./text";

export interface Moment {
  round: number;
  units: BattleUnit[];
  action: Acted | null;
}

/** A hit of this share of the toughest unit's HP gets the largest number. */
const HEAVY = 0.4;

export const productionFor = ({ units }: BattleView): Production<BattleView, BattleEvent, Moment> => ({
  deathLook: "fall",
  heavyHit: HEAVY * Math.max(1, ...units.map(({ max_hp }) => max_hp)),
  pacing: () => ({
    pauses: { round: { before: 300, after: 300 } },
    settle: 200,
    targets: ({ unit, targets }) => (targets.length > 0 ? targets : [unit]),
  }),
  momentOf: ({ round, units }) => ({ round, units, action: null }),
  after(moment, event) {
    if (event.type === "round") return { ...moment, round: event.round, action: null };
    if (event.type === "action") return { ...moment, action: event };
    return { ...moment, units: moment.units.map((unit, number) => unitAfter(unit, number, event)) };
  },
});

function logLines(event: BattleEvent, cast: Cast): LogLine[] {
  if (event.type === "round") return [{ tone: "heading", text: t("round", { round: event.round }) }];
  const told = event.type === "halted" ? event : asCombat(event);
  return told ? combatLines(told, cast) : [];
}

export const writeLog = (events: BattleEvent[], first: number, cast: Cast) =>
  placedLines(events, first, (event) => logLines(event, cast));
