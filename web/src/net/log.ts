// Keeps a live match's log whole, by fetching from the server the events that this screen has missed.
import type { Feed, LiveUpdate } from "./feed";
import type { LogPage, LogQuery } from "./wire";

type FetchPage = (query: Omit<LogQuery, "token">) => Promise<LogPage>;

/** Fills in `feed`'s history: now, after each dropped link, and when the screen passes to another seat. */
export function keepLog(
  feed: Feed<LiveUpdate>,
  fetchPage: FetchPage,
  onError: (error: unknown) => void,
): void {
  let last = feed.value.shown;
  let attempts = 0;

  async function recall(): Promise<void> {
    const attempt = ++attempts;
    const { shown, history } = feed.value;
    const { seat, number: until, started } = shown;
    const pages: LogPage[] = [];
    for (let after = 0; started && after < until; ) {
      const page = await fetchPage({ seat, after, until });
      if (attempt !== attempts) return;
      pages.push(page);
      // A real-time match that has gone back to its last save ends short of `until`.
      after = page.number > after ? page.number : until;
    }
    if (pages.length === 0) return;
    const since = feed.value.history.slice(history.length);
    feed.patch({ history: pages.flatMap(({ events }) => events).concat(since), opening: pages[0]?.opening });
  }

  feed.watch(() => {
    const [before, { shown }] = [last, feed.value];
    if (shown === before) return;
    last = shown;
    const handedOver = shown.own_log && shown.seat !== before.seat;
    if (handedOver) feed.patch({ history: [] });
    if (handedOver || shown.rejoined) recall().catch(onError);
  });
  recall().catch(onError);
}
