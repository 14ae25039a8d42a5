// What has changed among a match's people, in words.
import type { RoomState } from "../net/wire";
import { seatNames } from "../shell/seats";
import { t as shell } from "../shell/text";
import { t } from "./text";

export function newsOf(before: RoomState, now: RoomState): string[] {
  const names = seatNames(now.places, []);
  const news: string[] = [];
  // No bot stands in for the only person in a match.
  const awayNews = now.places.filter(({ bot }) => !bot).length > 1 ? "news.away" : "news.dropped";
  now.places.forEach((place, seat) => {
    const [was, name] = [before.places[seat], names[seat] ?? ""];
    if (!was || now.mine.includes(seat)) return;
    if (place.resigned && !was.resigned && !place.bot) news.push(shell("note.resigned", { name }));
    else if (place.stand_in && !was.stand_in) news.push(t("news.standIn", { name }));
    // Once there is a rematch, that is where people go.
    else if (place.away && !was.away && !now.next)
      news.push(t(now.over || place.resigned ? "news.left" : awayNews, { name, seconds: now.grace_seconds }));
    else if (was.away && !place.away) news.push(t("news.back", { name }));
    if (place.host && !was.host) news.push(t("news.host", { name }));
  });
  if (now.host && !before.host) news.push(t("news.youHost"));
  for (const name of now.watchers) {
    if (!before.watchers.includes(name)) news.push(t("news.watching", { name: name || t("guest") }));
  }
  return news;
}

const matchOf = ({ pack, options, places }: RoomState): string =>
  JSON.stringify([pack, options, places.map(({ bot }) => bot)]);

/** Before the start: what others have done to you. */
export function waitingNewsOf(before: RoomState, now: RoomState): string[] {
  if (now.host) return before.host ? [] : [t("news.youHost")];
  if (before.mine.length === 0 || matchOf(before) === matchOf(now)) return [];
  if (now.mine.length === 0) return [t("news.unseated")];
  const isReady = ({ mine, places }: RoomState) => mine.some((seat) => places[seat]?.ready);
  return isReady(before) && !isReady(now) ? [t("news.changed")] : [];
}

/** Whoever asks for a rematch goes to it at once, so they are those who have left since it was `offered`. */
export function challengers(offered: RoomState, now: RoomState): string[] {
  return seatNames(now.places, []).filter((_, seat) => now.places[seat]?.away && !offered.places[seat]?.away);
}
