// The page's one socket, behind an interface small enough for a test to stand in for.
import { io, type ManagerOptions, type Socket, type SocketOptions } from "socket.io-client";
import { Heartbeat } from "./heartbeat";
import { ownerSecret, profile } from "./identity";
import { Refusal } from "./refusal";
import type { ChatLine, Pulse, Refused, RoomState, Update } from "./wire";

export interface LinkListener {
  update?(update: Update | Pulse): void;
  room?(state: RoomState): void;
  chat?(line: ChatLine): void;
  refused?(refused: Refused): void;
  /** Whether the server has stopped answering. What is sent meanwhile still arrives, unless the link is lost. */
  stalled?(stalled: boolean): void;
  lost?(): void;
  restored?(): void;
}

export interface Link {
  /** Rejects with a `Refusal`, which is "offline" if the link dropped before the reply. */
  ask<T>(event: string, payload: object): Promise<T>;
  /** Returns the function that stops listening. */
  listen(listener: LinkListener): () => void;
}

export interface Backend extends Link {
  fetch(address: string, options: RequestInit): Promise<Response>;
}

/** An exported game puts its own engine here, and the client then asks that in place of a server. */
export const backend: { local?: Backend } = {};

const CONNECT_WITHIN_MS = 8000;
/** For a second socket, which replaces the first once it is connected. */
const SECOND_WITHIN_MS = 1500;
const MOST_ATTEMPTS = 12;
/** The first socket stays this long, for the answers that it still owes. */
const PARTING_MS = 2000;

const OPTIONS: Partial<ManagerOptions & SocketOptions> = {
  auth: (send) => send({ profile: profile(), owner: ownerSecret() }),
  transports: ["websocket", "polling"],
  tryAllTransports: true,
  reconnectionDelay: 300,
  reconnectionDelayMax: 2000,
  forceNew: true,
};

/** Of a server's many processes, only the one that runs the `room` accepts it. */
function secondSocket(room?: string): Promise<Socket | null> {
  const query = room ? { room } : {};
  const socket = io({
    ...OPTIONS,
    query,
    transports: ["websocket"],
    reconnection: false,
    timeout: SECOND_WITHIN_MS,
  });
  return new Promise((resolve) => {
    socket.once("connect_error", () => resolve(null));
    socket.once("connect", () => {
      Object.assign(socket.io.opts, { query: {}, transports: OPTIONS.transports });
      socket.io.reconnection(true).timeout(CONNECT_WITHIN_MS);
      resolve(socket);
    });
  });
}

class ServerLink implements Link {
  private listeners = new Set<LinkListener>();
  private heartbeat = new Heartbeat(() => this.beat());
  private socket = this.adopt(io(OPTIONS));
  private stalled = false;
  private replacing = false;

  async ask<T>(event: string, payload: object): Promise<T> {
    if (!this.socket.connected) await this.connected();
    const { socket } = this;
    const reply = await socket.emitWithAck(event, payload).catch(() => {
      throw new Refusal("offline");
    });
    this.heartbeat.heard();
    if (!reply.ok) throw new Refusal(reply.error.code, reply.error.message);
    if (reply.relayed) void this.replace(() => socket === this.socket, reply.room);
    return reply;
  }

  listen(listener: LinkListener): () => void {
    this.listeners.add(listener);
    const stopBeating =
      listener.stalled &&
      this.heartbeat.watch((stalled) => {
        this.stalled = stalled;
        // The process at the other end may have frozen, or its machine may have gone.
        if (stalled) void this.replace(() => this.stalled && this.socket.connected);
        listener.stalled?.(stalled);
      });
    return () => {
      stopBeating?.();
      this.listeners.delete(listener);
    };
  }

  private beat(): void {
    if (this.socket.connected) this.socket.emit("beat", {}, () => this.heartbeat.heard());
  }

  private tell(event: Exclude<keyof LinkListener, "stalled">, data?: unknown): void {
    for (const listener of [...this.listeners]) listener[event]?.(data as never);
  }

  private adopt(socket: Socket): Socket {
    for (const event of ["update", "room", "chat", "refused"] as const)
      socket.on(event, (data) => this.tell(event, data));
    socket.on("disconnect", (reason) => {
      this.tell("lost");
      // Socket.IO doesn't retry when it was the server that said goodbye, as one does on shutting down.
      if (reason === "io server disconnect") socket.connect();
    });
    socket.on("connect", () => this.restored());
    return socket;
  }

  private restored(): void {
    this.heartbeat.heard();
    this.tell("restored");
  }

  /** Play goes on over the first socket until a second is there, so nothing is lost if none can be had. */
  private async replace(isWanted: () => boolean, room?: string): Promise<void> {
    if (this.replacing) return;
    this.replacing = true;
    let second: Socket | null = null;
    for (let attempt = 0; !second && attempt < MOST_ATTEMPTS && isWanted(); attempt++)
      second = await secondSocket(room);
    this.replacing = false;
    if (!second || !isWanted()) return void second?.disconnect();
    const first = this.socket.off();
    setTimeout(() => first.disconnect(), room ? PARTING_MS : 0);
    this.socket = this.adopt(second);
    this.tell("lost");
    this.restored();
  }

  private connected(): Promise<void> {
    return new Promise((resolve, reject) => {
      const fail = () => reject(new Refusal("offline"));
      const stop = this.listen({
        restored() {
          stop();
          resolve();
        },
      });
      // This fails at once if the server is down. Attempts at a WebSocket are spaced out, by the browser too.
      fetch("/healthz").catch(fail);
      setTimeout(fail, CONNECT_WITHIN_MS);
    });
  }
}

let link: Link | undefined;

export function serverLink(): Link {
  link ??= backend.local ?? new ServerLink();
  return link;
}
