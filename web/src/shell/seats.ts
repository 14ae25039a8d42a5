// What to call seats and results, from the point of view of whoever holds `mine`.
import type { GameInfo, Ranking, SeatInfo, Update } from "../net/wire";
import { t } from "./text";

const TURN_BASED_LEVELS = new Map([
  ["random", "easyBot"],
  ["smart", "normalBot"],
  ["mcts", "hardBot"],
] as const);
const REAL_TIME_LEVELS = new Map([
  ["easy", "easyBot"],
  ["normal", "normalBot"],
  ["smart", "smartBot"],
] as const);

/** `smart` is the middle level of a turn-based game, and the top one in real time. */
export function botName(bot: string, realTime = false): string {
  const levels: ReadonlyMap<string, Parameters<typeof t>[0]> = realTime
    ? REAL_TIME_LEVELS
    : TURN_BASED_LEVELS;
  return t(levels.get(bot) ?? "otherBot", { name: bot });
}

/** A real-time game's `random` only mashes keys, so it isn't offered where there is an `easy`. */
export const offeredBots = ({ bots, tick_rate }: Pick<GameInfo, "bots" | "tick_rate">): string[] =>
  bots.filter((bot) => !(bot === "random" && tick_rate && bots.includes("easy")));

export function seatNames(seats: SeatInfo[], mine: number[], realTime = false): string[] {
  return seats.map(({ bot, name }, seat) => {
    if (!bot && mine.length === 1 && mine[0] === seat) return name ? t("namedYou", { name }) : t("you");
    if (!bot) return name || t("player", { number: seat + 1 });
    const twinned = seats.filter((other) => other.bot === bot).length > 1;
    return twinned ? `${botName(bot, realTime)} ${seat + 1}` : botName(bot, realTime);
  });
}

/** Whom a match is waiting for, other than those at this screen. */
export function waitingFor({ seats, waiting }: Update, mine: number[]): string {
  const names = seatNames(seats, mine).filter((_, seat) => waiting.includes(seat) && !mine.includes(seat));
  return names.length ? t("waitingFor", { name: names.join(t("comma")) }) : t("waiting");
}

/** A sentence on each person who resigned, or whom a bot played for. Someone who plays alone only stops. */
export function seatNotes(seats: SeatInfo[], mine: number[]): string[] {
  if (seats.length === 1) return [];
  const names = seatNames(seats, []);
  return seats.flatMap(({ bot, resigned, helped }, seat) => {
    if (bot) return [];
    const [own, name] = [mine.length === 1 && mine[0] === seat, names[seat] ?? ""];
    return [
      ...(helped ? [t(own ? "note.youHelped" : "note.helped", { name })] : []),
      ...(resigned ? [t(own ? "note.youResigned" : "note.resigned", { name })] : []),
    ];
  });
}

export interface Verdict {
  tone: "won" | "lost" | "drawn";
  text: string;
}

const won = (): Verdict => ({ tone: "won", text: t("victory") });
const lost = (): Verdict => ({ tone: "lost", text: t("defeat") });

type SideOf = (seat: number) => number;

/** Each side's seats, as one name. */
export function sideNames(
  seats: SeatInfo[],
  mine: number[],
  realTime = false,
  sideOf: SideOf = (seat) => seat,
): string[] {
  const sides: string[][] = [];
  for (const [seat, name] of seatNames(seats, mine, realTime).entries())
    sides[sideOf(seat)] = [...(sides[sideOf(seat)] ?? []), name];
  return sides.map((names) => names.join(t("comma")));
}

export function verdict(
  { winner, ranks }: Ranking,
  seats: SeatInfo[],
  mine: number[],
  realTime = false,
  sideOf: SideOf = (seat) => seat,
): Verdict {
  // A team may go on to win, but not for someone who gave up.
  if (mine.length === 1 && seats[mine[0] as number]?.resigned) return lost();
  const isBehind = mine.length === 1 && (ranks[sideOf(mine[0] as number)] ?? 0) > Math.min(...ranks);
  if (winner === null) return isBehind ? lost() : { tone: "drawn", text: t("draw") };
  // A lone seat plays against the game itself, whoever holds it.
  if (seats.length === 1) return winner === 0 ? won() : lost();
  if (mine.length !== 1)
    return { tone: "won", text: t("wins", { name: sideNames(seats, mine, realTime, sideOf)[winner] ?? "" }) };
  return sideOf(mine[0] as number) === winner ? won() : lost();
}
