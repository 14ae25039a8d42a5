// What to call seats and results, from the point of view of whoever holds `mine`.
import type { Ranking, SeatInfo, Update } from "../net/wire";
import { t } from "./text";

export function botName(bot: string): string {
  if (bot === "random" || bot === "easy") return t("randomBot");
  if (bot === "normal") return t("normalBot");
  return bot === "smart" ? t("smartBot") : t("otherBot", { name: bot });
}

export function seatNames(seats: SeatInfo[], mine: number[]): string[] {
  return seats.map(({ bot, name }, seat) => {
    if (!bot && mine.length === 1 && mine[0] === seat) return name ? t("namedYou", { name }) : t("you");
    if (!bot) return name || t("player", { number: seat + 1 });
    const twinned = seats.filter((other) => other.bot === bot).length > 1;
    return twinned ? `${botName(bot)} ${seat + 1}` : botName(bot);
  });
}

/** Whom a match is waiting for, other than those at this screen. */
export function waitingFor({ seats, waiting }: Update, mine: number[]): string {
  const names = seatNames(seats, mine).filter((_, seat) => waiting.includes(seat) && !mine.includes(seat));
  return names.length ? t("waitingFor", { name: names.join(t("comma")) }) : t("waiting");
}

export interface Verdict {
  tone: "won" | "lost" | "drawn";
  text: string;
}

const won = (): Verdict => ({ tone: "won", text: t("victory") });
const lost = (): Verdict => ({ tone: "lost", text: t("defeat") });

export function verdict({ winner }: Ranking, seats: SeatInfo[], mine: number[]): Verdict {
  if (winner === null) return { tone: "drawn", text: t("draw") };
  // A lone seat plays against the game itself, whoever holds it.
  if (seats.length === 1) return winner === 0 ? won() : lost();
  if (mine.length !== 1)
    return { tone: "won", text: t("wins", { name: seatNames(seats, mine)[winner] ?? "" }) };
  return mine[0] === winner ? won() : lost();
}
