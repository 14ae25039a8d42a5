// A seat in a live match: puts its updates in order, and carries requests across a dropped link.
import { Feed } from "./feed";
import type { Link } from "./link";
import { tabMemory } from "./memory";
import { isOffline } from "./refusal";
import { Store } from "./store";
import type { Joined, Previewed, Suggested, Update, WireCommand } from "./wire";

const REMEMBERED_EVENTS = 400;

export class Room {
  readonly feed: Feed<Update>;
  /** `held` is true while a request waits for the link to come back. */
  readonly status = new Store({ online: true, held: false, failure: null as unknown });
  private newest: number;
  private seq: number;
  private early = new Map<number, Update>();
  private stopListening: () => void;

  /** Sends `create` or `join`. Updates can overtake the reply, so they are collected from the start. */
  static async enter(link: Link, event: "create" | "join", request: object): Promise<Room> {
    const overtakers: Update[] = [];
    const stop = link.listen({ update: (update) => overtakers.push(update), lost() {}, restored() {} });
    try {
      const room = new Room(link, await link.ask<Joined>(event, request));
      for (const update of overtakers) room.receive(update);
      return room;
    } finally {
      stop();
    }
  }

  private constructor(
    private link: Link,
    readonly joined: Joined,
  ) {
    this.newest = joined.update.number;
    this.seq = joined.seq;
    // The server sends no past events, so the tab keeps enough of them for the log to outlive a reload.
    const past = tabMemory.read("history", { room: "", events: [] as unknown[] });
    this.feed = new Feed(joined.update, past.room === joined.room ? past.events : []);
    this.feed.watch(() =>
      tabMemory.write("history", {
        room: joined.room,
        events: this.feed.value.history.slice(-REMEMBERED_EVENTS),
      }),
    );
    this.stopListening = link.listen({
      update: (update) => this.receive(update),
      lost: () => this.status.patch({ online: false }),
      restored: () => void this.rejoin(),
    });
  }

  leave(): void {
    this.stopListening();
  }

  preview(seat: number, draft: WireCommand[]): Promise<Previewed> {
    return this.ask("preview", { seat, draft });
  }

  async suggest(seat: number, draft: WireCommand[]): Promise<WireCommand[]> {
    return (await this.ask<Suggested>("suggest", { seat, draft })).commands;
  }

  async command(seat: number, commands: WireCommand[]): Promise<void> {
    // Counting from the update's number keeps `seq` rising even if another tab has been playing this seat.
    this.seq = Math.max(this.seq, this.newest) + 1;
    await this.ask("command", { seat, commands, seq: this.seq });
  }

  async next(): Promise<void> {
    await this.ask("next", {});
  }

  private async ask<T>(event: string, payload: object): Promise<T> {
    for (;;) {
      await this.seated();
      try {
        return await this.link.ask<T>(event, payload);
      } catch (error) {
        if (!isOffline(error)) throw error;
      }
    }
  }

  private seated(): Promise<void> {
    if (this.status.value.online) return Promise.resolve();
    this.status.patch({ held: true });
    return new Promise((resolve) => {
      const stop = this.status.watch(() => {
        if (!this.status.value.online) return;
        stop();
        resolve();
      });
    });
  }

  private receive(update: Update): void {
    if (update.room !== this.joined.room || update.number <= this.newest) return;
    this.early.set(update.number, update);
    this.release();
  }

  private release(): void {
    for (let next = this.early.get(this.newest + 1); next; next = this.early.get(this.newest + 1)) {
      this.early.delete(next.number);
      this.newest = next.number;
      this.feed.push(next);
    }
  }

  private async rejoin(): Promise<void> {
    try {
      const { room, token } = this.joined;
      const { update, seq } = await this.link.ask<Joined>("join", { room, token });
      this.seq = Math.max(this.seq, seq);
      if (update.number > this.newest) {
        this.newest = update.number;
        this.feed.push(update);
        this.release();
      }
      this.status.patch({ online: true, held: false });
    } catch (error) {
      if (!isOffline(error)) this.status.patch({ failure: error });
    }
  }
}
