// Why a room can't start yet.
import type { RoomState } from "../net/wire";
import { seatNames } from "../shell/seats";
import { t as shell } from "../shell/text";
import { t } from "./text";

/** Null once the host may start. */
export function holdUp({ places, mine }: Pick<RoomState, "places" | "mine">): string | null {
  const open = places.filter((place) => place.open).length;
  if (open > 0) return open === 1 ? t("seatOpen") : t("seatsOpen", { count: open });
  if (mine.some((seat) => !places[seat]?.ready)) return t("sayReady");
  const late = seatNames(places, mine).filter((_, seat) => !places[seat]?.ready);
  return late.length > 0 ? t("notReady", { name: late.join(shell("comma")) }) : null;
}
