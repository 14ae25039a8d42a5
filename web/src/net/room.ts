// A seat in a live match: puts its updates in order, and carries requests across a dropped link.
import { Feed } from "./feed";
import { playerName } from "./identity";
import type { Link } from "./link";
import { tabMemory } from "./memory";
import { applyChange } from "./reel";
import { isOffline, Refusal } from "./refusal";
import { Store } from "./store";
import type {
  Acknowledged,
  ChatLine,
  Joined,
  Previewed,
  Pulse,
  Refused,
  RoomState,
  Suggested,
  TimedCommand,
  Update,
  WireCommand,
} from "./wire";

const REMEMBERED_EVENTS = 400;
const CHAT_KEPT = 200;

/** `rejoined` marks the first update after a dropped link: commands sent before it may never be applied. */
export type LiveUpdate = Update & { rejoined?: boolean };

/** The room that each link is in, and how many requests to enter another are under way. */
const whereabouts = new WeakMap<Link, { room: Room | null; entering: number }>();

export class Room {
  /** A turn-based match's updates, to be played one by one. */
  readonly feed: Feed<Update>;
  /** The newest update, with any pulses folded in. A real-time screen watches this, and sees each one. */
  readonly latest: Store<LiveUpdate>;
  readonly state: Store<RoomState>;
  /** When `state` came, by `performance.now()`. Its countdown and timers run from then. */
  statedAt = performance.now();
  readonly chat: Store<ChatLine[]>;
  readonly refused = new Store<Refused | null>(null);
  /** `held` is true while a request waits for the link to come back. */
  readonly status = new Store({ online: true, held: false, failure: null as unknown });
  private newest: number;
  private seq: number;
  private applied = 0;
  private rejoinedAt = -1;
  private left = false;
  private early = new Map<number, Update | Pulse>();
  private stopListening: () => void;

  /** What the server says next can overtake its reply, so that is collected from the start. */
  static async enter(link: Link, event: "create" | "join" | "rematch", request: object): Promise<Room> {
    const overtakers: ((room: Room) => void)[] = [];
    const stop = link.listen({
      update: (update) => overtakers.push((room) => room.receive(update)),
      room: (state) => overtakers.push((room) => room.restate(state)),
      lost() {},
      restored() {},
    });
    const here = whereabouts.get(link) ?? { room: null, entering: 0 };
    whereabouts.set(link, here);
    here.entering++;
    try {
      const room = new Room(link, await link.ask<Joined>(event, request));
      here.room = room;
      for (const overtaker of overtakers) overtaker(room);
      return room;
    } finally {
      stop();
      here.entering--;
      // If this failed, the link is still in a room that may have been left meanwhile.
      if (here.room?.left) here.room.leave();
    }
  }

  private constructor(
    private link: Link,
    /** Follows the room until the match starts, and then stays as it was at that moment. */
    public joined: Joined,
  ) {
    this.newest = joined.update.number;
    this.seq = joined.seq;
    this.latest = new Store<LiveUpdate>(joined.update);
    this.state = new Store(joined.state);
    this.chat = new Store(joined.chat);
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
      room: (state) => this.restate(state),
      chat: (line) =>
        line.room === joined.room && this.chat.set([...this.chat.value, line].slice(-CHAT_KEPT)),
      refused: (refused) => refused.room === joined.room && this.refused.set(refused),
      lost: () => this.status.patch({ online: false }),
      restored: () => void this.rejoin(),
    });
  }

  /** Tells the server too, unless the link has moved on: `leave` applies to whichever room it is in. */
  leave(): void {
    this.stopListening();
    this.left = true;
    const here = whereabouts.get(this.link);
    if (here?.room !== this || here.entering > 0) return;
    here.room = null;
    // If this is lost with the link, the server learns as much from that.
    if (this.status.value.online)
      this.link.ask("leave", { resign: !this.state.value.started }).catch(() => undefined);
  }

  preview(seat: number, draft: WireCommand[]): Promise<Previewed> {
    return this.ask("preview", { seat, draft });
  }

  async suggest(seat: number, draft: WireCommand[]): Promise<WireCommand[]> {
    return (await this.ask<Suggested>("suggest", { seat, draft })).commands;
  }

  async command(seat: number, commands: WireCommand[]): Promise<void> {
    const [seq, newest] = [this.nextSeq(), this.newest];
    await this.persist(() => {
      // While the link was down, a timer or a stand-in may have played the turn that these were meant for.
      const overtaken = this.state.value.shared && this.rejoinedAt > newest;
      if (overtaken && seq > this.applied) throw new Refusal("moved_on");
      return this.link.ask("command", { seat, commands, seq });
    });
  }

  /** Gives up a seat, or else all of this screen's, in any kind of match. It waits out a dropped link. */
  async resign(seat?: number): Promise<void> {
    for (const each of seat === undefined ? this.state.value.mine : [seat]) {
      try {
        // Resigning twice does no harm, so each attempt has a `seq` that no later batch has overtaken.
        await this.persist(() =>
          this.link.ask("command", { seat: each, commands: [{ verb: "resign" }], seq: this.nextSeq() }),
        );
      } catch (error) {
        if (!this.latest.value.result) throw error;
      }
    }
  }

  /** Real time: a batch that is sent once, since a late copy would do harm. `acks` will show its `seq`. */
  input(seat: number, commands: TimedCommand[], tick: number): { seq: number; reply: Promise<Acknowledged> } {
    const seq = ++this.seq;
    const reply = this.status.value.online
      ? this.link.ask<Acknowledged>("command", { seat, commands, seq, tick })
      : Promise.reject(new Refusal("offline"));
    return { seq, reply };
  }

  async next(): Promise<void> {
    await this.ask("next", {});
  }

  /** Sends any event to the room, waiting out a dropped link. */
  ask<T>(event: string, payload: object): Promise<T> {
    return this.persist(() => this.link.ask<T>(event, payload));
  }

  /** Counting from the update's number keeps `seq` rising even if another tab has been playing this seat. */
  private nextSeq(): number {
    this.seq = Math.max(this.seq, this.newest) + 1;
    return this.seq;
  }

  private async persist<T>(send: () => Promise<T>): Promise<T> {
    for (;;) {
      await this.seated();
      try {
        return await send();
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

  private restate(state: RoomState): void {
    if (state.room !== this.joined.room || state.revision <= this.state.value.revision) return;
    this.statedAt = performance.now();
    if (!this.state.value.started) {
      const { pack, pack_name, options, mine, host } = state;
      this.joined = {
        ...this.joined,
        pack,
        pack_name,
        options,
        mine,
        host,
        state,
        update: this.latest.value,
      };
    }
    this.state.set(state);
  }

  private show(update: LiveUpdate): void {
    const { started } = this.latest.value;
    this.newest = update.number;
    this.latest.set(update);
    // Before the start there is nothing to play, and each update may be of a different match.
    if (!started) this.feed.jump(update, []);
    else if (!this.joined.tick_rate) this.feed.push(update);
  }

  private fold({ changes, ...pulse }: Pulse): LiveUpdate {
    const before = this.latest.value;
    return { ...before, ...pulse, view: changes.reduce(applyChange, before.view), rejoined: false };
  }

  private receive(update: Update | Pulse): void {
    if (update.room !== this.joined.room || update.number <= this.newest) return;
    this.early.set(update.number, update);
    this.release();
  }

  private release(): void {
    for (let next = this.early.get(this.newest + 1); next; next = this.early.get(this.newest + 1)) {
      this.early.delete(next.number);
      this.show("changes" in next ? this.fold(next) : next);
    }
  }

  private async rejoin(): Promise<void> {
    try {
      const { room, token } = this.joined;
      // The server keeps nothing about a spectator, not even a name.
      const name = this.state.value.mine.length === 0 ? playerName() : "";
      const { update, seq, state, chat } = await this.link.ask<Joined>("join", { room, token, name });
      this.seq = Math.max(this.seq, seq);
      this.applied = seq;
      this.rejoinedAt = update.number;
      this.chat.set(chat);
      // A real-time match resumes from its last save, which may be behind what was last seen.
      if (this.joined.tick_rate) this.show({ ...update, rejoined: true });
      else if (update.number > this.newest) this.show(update);
      this.restate(state);
      this.release();
      this.status.patch({ online: true, held: false });
    } catch (error) {
      if (!isOffline(error)) this.status.patch({ failure: error });
    }
  }
}
