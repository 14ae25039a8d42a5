// A seat in a live match: puts its updates in order, and carries requests across a dropped link.
import { Feed, type LiveUpdate } from "./feed";
import { api } from "./http";
import { playerName } from "./identity";
import type { Link } from "./link";
import { keepLog } from "./log";
import { applyChange } from "./reel";
import { isOffline, isUnstored, Refusal } from "./refusal";
import { Store } from "./store";
import type {
  Acknowledged,
  ChatLine,
  Joined,
  LogPage,
  LogQuery,
  Previewed,
  Pulse,
  Refused,
  RoomState,
  Suggested,
  TimedCommand,
  Update,
  WireCommand,
} from "./wire";

const RETRY_MS = 1000;
const CHAT_KEPT = 200;

/** The room that each link is in, and how many requests to enter another are under way. */
const whereabouts = new WeakMap<Link, { room: Room | null; entering: number }>();

export class Room {
  /** A turn-based match's updates, to be played one by one. A real-time one's pass through after `openLog`. */
  readonly feed: Feed<LiveUpdate>;
  /** The newest update, with any pulses folded in. A real-time screen watches this, and sees each one. */
  readonly latest: Store<LiveUpdate>;
  readonly state: Store<RoomState>;
  /** When `state` came, by `performance.now()`. Its countdown and timers run from then. */
  statedAt = performance.now();
  readonly chat: Store<ChatLine[]>;
  readonly refused = new Store<Refused | null>(null);
  /** `held` is true while a request waits for the link to come back, or for a `stalled` one to move. */
  readonly status = new Store({ online: true, stalled: false, held: false, failure: null as unknown });
  /** Why the log isn't whole, if it can't be. */
  readonly logFailure = new Store<unknown>(null);
  private logging = false;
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
    this.feed = new Feed<LiveUpdate>(joined.update);
    this.stopListening = link.listen({
      update: (update) => this.receive(update),
      room: (state) => this.restate(state),
      chat: (line) =>
        line.room === joined.room && this.chat.set([...this.chat.value, line].slice(-CHAT_KEPT)),
      refused: (refused) => refused.room === joined.room && this.refused.set(refused),
      stalled: (stalled) => {
        const { online, held } = this.status.value;
        this.status.patch({ stalled, held: held && !online });
      },
      lost: () => this.status.patch({ online: false }),
      restored: () => void this.rejoin(),
    });
    if (!joined.tick_rate) this.openLog();
  }

  /** Gives `feed`, which from now on has every event. In real time that waits until a screen wants them. */
  openLog(): Feed<LiveUpdate> {
    if (this.logging) return this.feed;
    this.logging = true;
    this.feed.jump(this.latest.value, []);
    keepLog(
      this.feed,
      (query) => this.logPage(query),
      (error) => this.logFailure.set(error),
    );
    return this.feed;
  }

  /** Tells the server too, unless the link has moved on: `leave` applies to whichever room it is in. */
  leave(): void {
    this.stopListening();
    this.left = true;
    // Wakes the requests that are held, which now fail.
    this.status.patch({ held: false });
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

  /** Tries `send` again after each dropped link. It fails as "unsent" if the room is left meanwhile. */
  async persist<T>(send: () => Promise<T>): Promise<T> {
    for (;;) {
      await this.seated();
      try {
        return await send();
      } catch (error) {
        if (!isOffline(error)) throw error;
      }
    }
  }

  private async seated(): Promise<void> {
    const { online, stalled } = this.status.value;
    if (!online || stalled) this.status.patch({ held: true });
    if (!online) await this.status.until(({ online }) => online || this.left);
    if (this.left) throw new Refusal("unsent");
  }

  private async logPage(query: Omit<LogQuery, "token">): Promise<LogPage> {
    for (;;) {
      try {
        return await api.log(this.joined.room, { ...query, token: this.joined.token });
      } catch (error) {
        if (this.left || (this.status.value.online && !isOffline(error))) throw error;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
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
    else if (this.logging) this.feed.pass(update);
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
      if (this.joined.tick_rate || update.number > this.newest) this.show({ ...update, rejoined: true });
      this.restate(state);
      this.release();
      this.status.patch({ online: true, held: false });
    } catch (error) {
      // The server's database may be down for a moment.
      if (isUnstored(error))
        setTimeout(() => this.left || this.status.value.online || this.rejoin(), RETRY_MS);
      else if (!isOffline(error)) this.status.patch({ failure: error });
    }
  }
}
