// How hard each shown intent would hit, as the server foresees it.
import { range } from "../../combat/figures";
import type { BattleView, Threat } from "../../combat/wire";
import type { Room } from "../../net/room";
import { useLoad } from "../../shell/Loading";

export interface Harm {
  unit: number;
  skill: string;
  /** Such as "6" or "5–7". */
  text: string;
}

/** The most that any one of its rivals would lose, of HP and shield together. */
function harmOf({ unit, skill, forecast }: Threat, { units }: BattleView): Harm[] {
  const losses = forecast.units.flatMap(({ unit: struck, hp, shield }) => {
    const now = units[struck];
    if (!now || now.side === units[unit]?.side) return [];
    return [
      { low: now.hp + now.shield - hp.high - shield.high, high: now.hp + now.shield - hp.low - shield.low },
    ];
  });
  const [worst] = losses.sort((a, b) => b.high - a.high);
  return worst && worst.high > 0 ? [{ unit, skill, text: range(Math.max(0, worst.low), worst.high) }] : [];
}

/** The last answer stands while a turn is played, so that the numbers don't flicker. */
export function useHarms(room: Room, view: BattleView): Harm[] {
  const { seat, choices, number } = room.feed.value.shown;
  const isThreatened = view.units.some(({ side, plan }) => plan && side !== seat);
  const { value } = useLoad(async () => {
    if (seat === null || choices.length === 0 || !isThreatened) return [];
    const threats = (await room.preview(seat, [])).outcomes as Threat[] | null;
    return threats?.flatMap((threat) => harmOf(threat, view)) ?? [];
  }, [number]);
  return value ?? [];
}
