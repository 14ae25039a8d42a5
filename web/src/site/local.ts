// The engine in its worker, behind the interfaces that a server is behind.
import type { Backend, LinkListener } from "../net/link";
import { Refusal } from "../net/refusal";
import type { Site } from "../net/wire";
import type { FromEngine, Runtime, ToEngine } from "./messages";
import type { Saves } from "./saves";

type Answer = { ok: boolean; error: { code: string; message: string } };

export class LocalEngine implements Backend {
  private worker: Worker;
  private listeners = new Set<LinkListener>();
  private awaited = new Map<number, (answer: never) => void>();
  private asked = 0;

  constructor(
    private site: Site,
    private saves: Saves,
    script: string,
  ) {
    this.worker = new Worker(script, { type: "module" });
    this.worker.addEventListener("message", ({ data }) => this.hear(data));
  }

  start(runtime: Runtime, saves: Uint8Array, onProgress: (share: number) => void): Promise<void> {
    this.post({ kind: "start", runtime, saves });
    return new Promise((resolve, reject) => {
      this.worker.addEventListener("error", ({ message }) => reject(new Error(message)));
      this.worker.addEventListener("message", ({ data }: MessageEvent<FromEngine>) => {
        if (data.kind === "progress") onProgress(data.share);
        if (data.kind === "failed") reject(new Error(data.reason));
        if (data.kind !== "ready") return;
        if (!data.savesRead) this.saves.giveUp();
        resolve();
      });
    });
  }

  async fetch(address: string, { method = "GET", body: sent }: RequestInit): Promise<Response> {
    if (address === "/api/games") return Response.json([this.site.game]);
    const body = new Uint8Array(await new Response(sent).arrayBuffer());
    return this.answerTo<Response>((id) => ({ kind: "request", id, method, address, body }));
  }

  async ask<T>(event: string, payload: object): Promise<T> {
    const data = JSON.stringify(payload);
    const reply = await this.answerTo<T & Answer>((id) => ({ kind: "emit", id, event, data }));
    if (!reply.ok) throw new Refusal(reply.error.code, reply.error.message);
    return reply;
  }

  listen(listener: LinkListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private post(message: ToEngine): void {
    this.worker.postMessage(message);
  }

  private answerTo<T>(message: (id: number) => ToEngine): Promise<T> {
    this.post(message(++this.asked));
    return new Promise((resolve) => this.awaited.set(this.asked, resolve));
  }

  private settle(id: number, answer: unknown): void {
    this.awaited.get(id)?.(answer as never);
    this.awaited.delete(id);
  }

  private hear(message: FromEngine): void {
    if (message.kind === "packet") this.unpack(message.text);
    if (message.kind === "keep")
      void this.saves.write(message.pieces, message.count).then((kept) => this.post({ kind: "kept", kept }));
    if (message.kind === "response") {
      const { id, body, status, type } = message;
      this.settle(id, new Response(body, { status, headers: { "Content-Type": type } }));
    }
  }

  /** A Socket.IO packet is `2[event, data]`, or `3`, the id of a question, and `[answer]`. */
  private unpack(packet: string): void {
    const start = packet.indexOf("[");
    const [first, data] = JSON.parse(packet.slice(start));
    if (packet[0] === "3") this.settle(Number(packet.slice(1, start)), first);
    else for (const listener of [...this.listeners]) listener[first as "update"]?.(data);
  }
}
