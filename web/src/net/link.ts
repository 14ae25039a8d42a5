// The page's one socket, behind an interface small enough for a test to stand in for.
import { io } from "socket.io-client";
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

function connect(): Link {
  const socket = io({
    auth: (send) => send({ profile: profile(), owner: ownerSecret() }),
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
  });
  // Socket.IO doesn't retry when it was the server that said goodbye, as one does on shutting down.
  socket.on("disconnect", (reason) => {
    if (reason === "io server disconnect") socket.connect();
  });
  const heartbeat = new Heartbeat(() => socket.connected && socket.emit("beat", {}, () => heartbeat.heard()));
  socket.on("connect", () => heartbeat.heard());

  const connected = () =>
    new Promise<void>((resolve, reject) => {
      const fail = () => reject(new Refusal("offline"));
      socket.once("connect", resolve);
      // This fails at once if the server is down. Attempts at a WebSocket are spaced out, by the browser too.
      fetch("/healthz").catch(fail);
      setTimeout(fail, CONNECT_WITHIN_MS);
    });

  return {
    async ask(event, payload) {
      if (!socket.connected) await connected();
      const reply = await socket.emitWithAck(event, payload).catch(() => {
        throw new Refusal("offline");
      });
      heartbeat.heard();
      if (!reply.ok) throw new Refusal(reply.error.code, reply.error.message);
      return reply;
    },
    listen({ lost = () => {}, restored = () => {}, stalled, ...news }) {
      const handlers = Object.entries({ ...news, disconnect: lost, connect: restored });
      for (const [event, handler] of handlers) socket.on(event, handler);
      const stopBeating = stalled && heartbeat.watch(stalled);
      return () => {
        stopBeating?.();
        for (const [event, handler] of handlers) socket.off(event, handler);
      };
    },
  };
}

let link: Link | undefined;

export function serverLink(): Link {
  link ??= backend.local ?? connect();
  return link;
}
